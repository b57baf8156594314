import type { ReactNode } from 'react';

/** A row of the settings page. */
export function Setting({ lead, children }: { lead: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 p-4 sm:px-6">
      <p className="grow basis-60">{lead}</p>
      {children}
    </li>
  );
}
