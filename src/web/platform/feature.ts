import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Messages } from '../../shared/platform/catalogues.ts';
import type { Overview } from '../../shared/platform/overview.ts';
import type { Permission, Topic } from '../../shared/platform/permissions.ts';
import type { Output, QueryRoute } from './api.ts';
import type { Address } from './navigation.ts';

/** What a feature declares to the web app. All are loaded together, so it imports screens only lazily. */
export interface WebFeature {
  screens?: Screens;
  /** What it adds to other features' screens, by their paths. Each is loaded beside that screen. */
  addsTo?: { [Path in keyof Slots]?: () => Promise<Slots[Path] & { order?: number }> };
  /** The routes that are fetched again when a topic changes. Those under `any` follow every topic. */
  stale?: Partial<Record<Topic | 'any', QueryRoute[]>>;
  /** Routes too costly to fetch again at each reconnection. They wait until their topic does change. */
  longLists?: QueryRoute[];
}

/** By path, as React Router writes them. */
export type Screens = Record<`/${string}`, Screen>;

/**
 * Who sees a screen. `setup` is open before the association exists. `beforeAgreement` is for members, even those who
 * have not agreed to the newest privacy notice. This only chooses what to show: the server enforces every rule.
 */
export type Audience = 'setup' | 'everyone' | 'guest' | 'beforeAgreement' | 'member' | Permission;

export type Frame = ComponentType<{ children: ReactNode }>;

export interface Screen {
  audience: Audience;
  load(): Promise<ComponentType<{ additions: never[] }>>;
  /** A layout or a further guard around the screen. */
  frame?(): Promise<Frame>;
  /** It has the whole window: no header, footer, banner, bar or dialog. */
  isBare?: true;
  menu?: MenuEntry;
  tile?: Tile;
  /** The tile that it belongs under, where neither its path nor its permission leads to one. */
  under?: Tile['name'];
}

export interface MenuEntry {
  label(): string;
  order: number;
  isShown(account: Output<'GET /api/session'>['account'] | undefined): boolean | undefined;
  /** With an icon it is also a place in the bottom bar. Past five places, those from the fifth on go under More. */
  Icon?: LucideIcon;
  /** At a desk, several such entries share More, so that the header keeps to one line. */
  isSecondary?: true;
  /** A module that says how many things wait there. */
  loadCount?(): Promise<{ useCount: UseCount }>;
}

export type UseCount = () => number | undefined;

/** A link on the admin overview and in the admin navigation, for those who have the screen's permission. */
export interface Tile {
  name: keyof Messages['overview']['tiles'];
  /** The heading that it stands under on the overview. */
  group: keyof Messages['overview']['groups'];
  order: number;
  Icon: LucideIcon;
  /** A part that is switched off leaves the navigation, and goes to the end of the overview. */
  isOff?(viewer: {
    account: Output<'GET /api/session'>['account'];
    association: NonNullable<Output<'GET /api/association'>['association']>;
  }): boolean;
  counts?(overview: Partial<Overview>): { total?: number; waiting?: number; failed?: number } | undefined;
}

/** A screen that others may add to merges into this interface, under its path, what their modules export. */
export interface Slots {
  '/admin/overview': {
    AboveTiles?: ComponentType<OverviewProps>;
    BelowTiles?: ComponentType<OverviewProps>;
    /** Other words for another feature's tile. */
    tileText?(name: Tile['name'], overview: Partial<Overview>): string | undefined;
  };
}

/** A field is absent for someone without its feature's permission. */
export interface OverviewProps {
  overview: Partial<Overview>;
}

/** The props of such a screen. The additions come in their `order`. */
export interface AdditionsTo<Path extends keyof Slots> {
  additions: Slots[Path][];
}

export let features: WebFeature[] = [];
export let screens: (Screen & { path: Address })[] = [];

/** The app hands the list down, so that nothing below it imports a feature above. */
export function registerFeatures(list: WebFeature[]): void {
  features = list;
  screens = list.flatMap((feature) =>
    Object.entries(feature.screens ?? {}).map(([path, screen]) => ({ ...screen, path: path as Address })),
  );
}

export function byOrder(one: { order?: number }, other: { order?: number }): number {
  return (one.order ?? 0) - (other.order ?? 0);
}

export function tilesFor(permissions: readonly Audience[]): (Tile & { path: Address })[] {
  return screens
    .flatMap(({ path, audience, tile }) =>
      tile && permissions.includes(audience) ? [{ ...tile, path }] : [],
    )
    .sort(byOrder);
}
