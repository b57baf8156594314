import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { matchPath, useLocation } from 'react-router';
import { NavLink } from '../platform/navigation.ts';
import { t } from '../platform/translate.ts';
import { More } from '../platform/ui/more.tsx';
import type { MenuLink } from './menu.ts';

/** The header's secondary links, at a desk. */
export function MoreLinks({ links, className }: { links: MenuLink[]; className: string }): ReactNode {
  const { pathname } = useLocation();
  const isCurrent = links.some(({ path }) => matchPath({ path, end: false }, pathname));
  const mark = 'text-action underline decoration-2 decoration-marigold underline-offset-8';
  return (
    <More
      of={t('common.more')}
      className={className}
      face={
        <>
          <span className={isCurrent ? mark : ''}>{t('common.more')}</span>
          <ChevronDown className="size-4" />
        </>
      }
    >
      {links.map(({ path, label }) => (
        <NavLink key={path} to={path}>
          {label()}
        </NavLink>
      ))}
    </More>
  );
}
