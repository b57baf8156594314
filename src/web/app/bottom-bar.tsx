import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { matchPath, useLocation } from 'react-router';
import { useAccount } from '../core/accounts/session.ts';
import type { UseCount } from '../platform/feature.ts';
import { NavLink } from '../platform/navigation.ts';
import { t, useLanguage } from '../platform/translate.ts';
import { Waiting } from '../platform/ui/count.tsx';
import { More } from '../platform/ui/more.tsx';
import { splitPlaces } from './bar-places.ts';
import { type MenuLink, menuCounts, menuFor } from './menu.ts';

function KeepCount({ path, useCount }: { path: string; useCount: UseCount }): ReactNode {
  const count = useCount();
  useEffect(() => {
    menuCounts.set({ ...menuCounts.get(), [path]: count });
    return () => menuCounts.set({ ...menuCounts.get(), [path]: undefined });
  }, [path, count]);
  return null;
}

function Counter({ path, loadCount }: MenuLink): ReactNode {
  const [loaded, setLoaded] = useState<{ useCount: UseCount }>();
  // The link works without its count.
  useEffect(() => void loadCount?.().then(setLoaded, () => {}), [loadCount]);
  return loaded && <KeepCount path={path} useCount={loaded.useCount} />;
}

// A place is as wide as its word needs, so that five fit on one line of a small phone.
const PLACE =
  'relative flex min-w-0 max-w-36 flex-auto flex-col items-center rounded-control pt-1.5 pb-1 text-center text-[0.82rem] leading-normal -outline-offset-3';

interface FaceProps {
  Icon: LucideIcon;
  label: string;
  count: number | undefined;
  isCurrent: boolean;
}

function Face({ Icon, label, count, isCurrent }: FaceProps): ReactNode {
  return (
    <>
      <span
        className={`flex w-13 max-w-full justify-center rounded-full py-0.5 ${isCurrent ? 'bg-action text-on-action' : 'text-soft'}`}
      >
        <Icon className="size-6" strokeWidth={1.75} />
      </span>
      <span className={isCurrent ? 'font-semibold text-action' : 'font-medium text-soft'}>{label}</span>
      <Waiting
        n={count}
        className="absolute top-0.5 right-[max(0px,calc(50%-42px))] rounded-full border-2 border-paper *:bg-marigold *:text-on-marigold"
      />
    </>
  );
}

/** The menu's entries that have an icon, on a phone. */
export function BottomBar(): ReactNode {
  useLanguage();
  const { pathname } = useLocation();
  const counts = menuCounts.useValue();
  const links = menuFor(useAccount());
  const [inBar, underMore] = splitPlaces(
    links.flatMap(({ Icon, ...link }) => (Icon ? { Icon, ...link } : [])),
  );
  return (
    <nav
      aria-label={t('shell.places')}
      className="flex justify-center border-line border-t bg-paper px-1 lg:hidden"
    >
      {links.map((link) => (
        <Counter key={link.path} {...link} />
      ))}
      {inBar.map(({ path, Icon, label }) => (
        <NavLink key={path} to={path} className={PLACE}>
          {({ isActive }) => <Face Icon={Icon} label={label()} count={counts[path]} isCurrent={isActive} />}
        </NavLink>
      ))}
      {underMore.length > 0 && (
        <More
          of={t('common.more')}
          className={PLACE}
          face={
            <Face
              Icon={Ellipsis}
              label={t('common.more')}
              count={underMore.reduce((sum, { path }) => sum + (counts[path] ?? 0), 0)}
              isCurrent={underMore.some(({ path }) => matchPath({ path, end: false }, pathname))}
            />
          }
        >
          {underMore.map(({ path, Icon, label }) => (
            <NavLink key={path} to={path}>
              <Icon className="text-action" />
              {label()}
              <Waiting n={counts[path]} className="ml-auto" />
            </NavLink>
          ))}
        </More>
      )}
    </nav>
  );
}
