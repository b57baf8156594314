import type { ReactNode } from 'react';
import { ButtonLink } from './button.tsx';

interface Tab {
  to: string;
  label: string;
  isCurrent: boolean;
}

/** Links between views of one page, each with its own address. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-2">
      {tabs.map((tab) => (
        <ButtonLink
          key={tab.to}
          to={tab.to}
          replace
          look={tab.isCurrent ? 'primary' : 'plain'}
          className="px-2.5! max-sm:grow sm:px-4!"
          aria-current={tab.isCurrent ? 'page' : undefined}
        >
          {tab.label}
        </ButtonLink>
      ))}
    </nav>
  );
}
