import type { ReactNode } from 'react';
import type { Address } from '../navigation.ts';
import { ButtonLink } from './button.tsx';

interface Tab {
  to: Address;
  label: string;
  isCurrent: boolean;
}

/** Links between views of one page, each with its own address. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-2 max-sm:w-full">
      {tabs.map((tab) => (
        <ButtonLink
          key={tab.to}
          to={tab.to}
          replace
          look={tab.isCurrent ? 'primary' : 'plain'}
          className="px-1! max-sm:min-w-[5.2rem] max-sm:flex-1 sm:px-4!"
          aria-current={tab.isCurrent ? 'page' : undefined}
        >
          {tab.label}
        </ButtonLink>
      ))}
    </nav>
  );
}
