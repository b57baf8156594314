// biome-ignore-all lint/style/noRestrictedImports: this is where they are narrowed

import type { FunctionComponent, RefAttributes } from 'react';
import {
  type LinkProps,
  type NavigateOptions,
  type NavigateProps,
  type NavLinkProps,
  Link as RouterLink,
  Navigate as RouterNavigate,
  NavLink as RouterNavLink,
  useNavigate as useRouterNavigate,
} from 'react-router';

// React Router's own, narrowed so that an address which no screen declares fails the type check.

/** The app fills this in from the list of features. */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface DeclaredScreens {}

type PathsOf<Pattern> = Pattern extends `${infer Start}/:${string}?`
  ? Start | `${Start}/${string}`
  : Pattern extends `${infer Start}/${'*' | `:${string}`}`
    ? `${Start}/${string}`
    : Pattern;

export type Path = PathsOf<keyof DeclaredScreens>;
export type Search = '' | `?${string}`;
export type Address = `${Path}${Search | `#${string}`}` | `${'?' | '#'}${string}`;

export type WithAddress<Props> = Omit<Props, 'to'> & { to: Address };

export const Link: FunctionComponent<WithAddress<LinkProps> & RefAttributes<HTMLAnchorElement>> = RouterLink;
export const NavLink: FunctionComponent<WithAddress<NavLinkProps>> = RouterNavLink;
export const Navigate: FunctionComponent<WithAddress<NavigateProps>> = RouterNavigate;

export const useNavigate: () => {
  (to: Address, options?: NavigateOptions): void | Promise<void>;
  (steps: number): void | Promise<void>;
} = useRouterNavigate;
