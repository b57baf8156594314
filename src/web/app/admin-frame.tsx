import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { matchPath, useLocation } from 'react-router';
import { useAccount } from '../core/accounts/session.ts';
import { useAssociation } from '../core/association/association.ts';
import { type Audience, screens, tilesFor } from '../platform/feature.ts';
import { useApi } from '../platform/queries.ts';
import { t } from '../platform/translate.ts';
import { type NavTab, NavTabs } from '../platform/ui/nav-tabs.tsx';

const OVERVIEW = '/admin/overview';
const ICON = 'mr-2 size-5 shrink-0 max-xl:hidden';

/** A screen without a tile belongs under the viewer's tile whose path it extends, or else the one it names, or the first with its permission. */
function sectionOf(pathname: string, permissions: readonly Audience[]): string | undefined {
  const screen = screens.find(({ path }) => matchPath(path, pathname));
  if (!screen || screen.tile) return screen?.path;
  const tiles = tilesFor(permissions);
  const tile =
    tiles.find(({ path }) => pathname.startsWith(`${path}/`)) ??
    tiles.find(({ name }) => name === screen.under) ??
    tilesFor([screen.audience])[0];
  return tile?.path;
}

/** Round every admin screen: the overview and the viewer's tiles, as a strip on a phone and a sidebar at a desk. */
export function AdminFrame({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const overview = useApi('GET /api/admin/waiting').data?.overview;
  const [account, association] = [useAccount(), useAssociation()];
  const section = sectionOf(pathname, account.permissions);
  const tiles = tilesFor(account.permissions).filter(
    ({ path, isOff }) => path === section || !isOff?.({ account, association }),
  );
  const isOverview = pathname === OVERVIEW;
  const tabs = tiles.map(({ path, name, Icon, counts }): NavTab => {
    const { waiting = 0, failed = 0 } = (overview && counts?.(overview)) ?? {};
    return {
      to: path,
      label: t(`overview.tiles.${name}.title`),
      icon: <Icon className={ICON} />,
      count: waiting + failed,
      current: path === pathname ? 'page' : path === section,
    };
  });
  const first: NavTab = {
    to: OVERVIEW,
    label: t('shell.overview'),
    icon: <LayoutGrid className={ICON} />,
    current: isOverview && 'page',
  };
  return (
    <div className="xl:flex xl:items-start xl:gap-7">
      <NavTabs
        label={t('shell.adminScreens')}
        tabs={[first, ...tabs]}
        // On a phone the overview's own tiles are the way on.
        className={`max-xl:under-header max-xl:mb-4 xl:sticky xl:top-4 xl:max-h-[calc(100vh-var(--dock)-32px)] xl:w-48 xl:shrink-0 xl:flex-col xl:gap-0.5 ${isOverview ? 'max-xl:hidden' : ''}`}
        tabClassName="px-3 xl:justify-start xl:whitespace-normal xl:rounded-control xl:border-0 xl:leading-tight xl:hover:bg-wash xl:aria-[current]:bg-wash xl:*:[[role=img]]:ml-auto"
      />
      <div className="min-w-0 grow xl:*:ml-0">{children}</div>
    </div>
  );
}
