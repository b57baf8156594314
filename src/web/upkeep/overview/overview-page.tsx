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
import { Badge, Note } from '../../platform/ui/status.tsx';
import { MonthsChart } from './months-chart.tsx';

type TileProps = OverviewProps & AdditionsTo<'/admin/overview'> & { tile: Tile & { path: Address } };

function TileLink({ tile, overview, additions }: TileProps): ReactNode {
  const { name, path, Icon, counts } = tile;
  const { total = 0, waiting, failed = 0 } = counts?.(overview) ?? {};
  const text = additions.map(({ tileText }) => tileText?.(name, overview)).find(Boolean);
  return (
    <Link to={path} className="card flex gap-3 p-4 hover:border-action">
      <Icon className="mt-1 shrink-0 text-action" />
      <div className="flex grow flex-wrap content-start items-center justify-between gap-x-2 gap-y-1">
        <h2>{t(`overview.tiles.${name}.title`)}</h2>
        {failed > 0 && <Badge tone="danger">{t('overview.failed', { count: failed })}</Badge>}
        {waiting === 0 && failed === 0 && <Badge>{t('overview.clear')}</Badge>}
        {!!waiting && <Badge tone="wait">{t('overview.waiting', { count: waiting })}</Badge>}
        <p className="w-full text-soft">{text ?? t(`overview.tiles.${name}.text`, { count: total })}</p>
      </div>
    </Link>
  );
}

export function OverviewPage({ additions }: AdditionsTo<'/admin/overview'>): ReactNode {
  const { sendsMail } = useAssociation();
  const { permissions } = useAccount();
  return (
    <Page title={t('overview.title')}>
      <Loaded query={useApi('GET /api/admin/waiting')}>
        {({ overview }) => (
          <>
            <Added parts={additions.map(({ AboveTiles }) => AboveTiles)} overview={overview} />
            {permissions.includes('members.manage') && <ResetRequests />}
            <div className="grid gap-3 sm:grid-cols-2 sm:gap-5 lg:grid-cols-3">
              {tilesFor(permissions).map((tile) => (
                <TileLink key={tile.path} tile={tile} overview={overview} additions={additions} />
              ))}
              <Added parts={additions.map(({ AmongTiles }) => AmongTiles)} overview={overview} />
            </div>
            <Added parts={additions.map(({ BelowTiles }) => BelowTiles)} overview={overview} />
            {!sendsMail && <Note>{t('mail.notSetUp')}</Note>}
            {overview.months && <MonthsChart months={overview.months} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function ToOverview(): ReactNode {
  return <Navigate to="/admin/overview" replace />;
}
