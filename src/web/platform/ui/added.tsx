import { type ComponentType, createElement, type ReactNode } from 'react';

/** Renders, with the same props, what other features add at one place of a screen. */
export function Added<Props extends object>({
  parts,
  ...props
}: { parts: (ComponentType<Props> | undefined)[] } & NoInfer<Props>): ReactNode {
  return parts.map((part, key) => part && createElement(part, { ...(props as Props), key }));
}
