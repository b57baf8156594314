import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { ResetRequests } from '../../core/membership/reset-requests.tsx';
import { type AdditionsTo, type OverviewProps, type Tile, tilesFor } from '../../platform/feature.ts';
import { type Address, Link, Navigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { Checklist } from './checklist.tsx';
import { MonthsChart } from './months-chart.tsx';
import { WaitingList } from './waiting-list.tsx';

const sideBySide = 'grid items-start gap-5 lg:grid-cols-2';

type TileProps = OverviewProps & AdditionsTo<'/admin/overview'> & { tile: Tile & { path: Address } };

function TileLink({ tile, overview, additions }: TileProps): ReactNode {
  const { name, path, Icon, counts } = tile;
  const { total = 0, waiting, failed = 0 } = counts?.(overview) ?? {};
  const text = additions.map(({ tileText }) => tileText?.(name, overview)).find(Boolean);
  return (
    <Link
      to={path}
      className="flex flex-col rounded-card border border-line bg-paper p-3 hover:border-action"
    >
      <div className="flex items-center gap-2">
        <Icon className="size-5 shrink-0 text-action" />
        <h2 className="text-base">{t(`overview.tiles.${name}.title`)}</h2>
      </div>
      <p className="text-small text-soft">{text ?? t(`overview.tiles.${name}.text`, { count: total })}</p>
      {failed > 0 && (
        <p className="font-semibold text-danger text-small">{t('overview.failed', { count: failed })}</p>
      )}
      {waiting === 0 && failed === 0 && <p className="text-small text-soft">{t('overview.clear')}</p>}
      {!!waiting && (
        <p className="font-semibold text-small text-wait">{t('overview.waiting', { count: waiting })}</p>
      )}
    </Link>
  );
}

export function OverviewPage({ additions }: AdditionsTo<'/admin/overview'>): ReactNode {
  const { sendsMail } = useAssociation();
  const { permissions } = useAccount();
  return (
    <Page title={t('overview.title')}>
      <Loaded query={useApi('GET /api/admin/waiting')}>
        {({ overview, rows, checklist }) => (
          <>
            <Added parts={additions.map(({ AboveTiles }) => AboveTiles)} overview={overview} />
            <div className={rows.length > 0 ? sideBySide : 'stack max-w-2xl'}>
              <div className="stack">
                <WaitingList rows={rows} />
                {permissions.includes('members.manage') && <ResetRequests />}
              </div>
              <Checklist steps={checklist} />
            </div>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.2rem),1fr))] gap-2 sm:grid-cols-[repeat(auto-fill,minmax(10rem,1fr))] sm:gap-3">
              {tilesFor(permissions).map((tile) => (
                <TileLink key={tile.path} tile={tile} overview={overview} additions={additions} />
              ))}
            </div>
            <div className={sideBySide}>
              <div className="stack empty:hidden">
                <Added parts={additions.map(({ BelowTiles }) => BelowTiles)} overview={overview} />
                {!sendsMail && permissions.includes('members.view') && <Note>{t('mail.notSetUp')}</Note>}
              </div>
              {overview.months && <MonthsChart months={overview.months} />}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function ToOverview(): ReactNode {
  return <Navigate to="/admin/overview" replace />;
}
