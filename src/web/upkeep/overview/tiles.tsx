import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { type AdditionsTo, type OverviewProps, type Tile, tilesFor } from '../../platform/feature.ts';
import { type Address, Link } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';

type TilesProps = OverviewProps & AdditionsTo<'/admin/overview'>;
type TileProps = TilesProps & { tile: Tile & { path: Address } };

function TileLink({ tile, overview, additions }: TileProps): ReactNode {
  const { name, path, Icon, counts } = tile;
  const { total = 0, waiting, failed = 0 } = counts?.(overview) ?? {};
  const text = additions.map(({ tileText }) => tileText?.(name, overview)).find(Boolean);
  return (
    <Link
      to={path}
      className="flex flex-col rounded-card border border-line bg-paper p-3 hover:border-action"
    >
      <div className="flex flex-wrap items-center gap-x-2">
        <Icon className="size-5 shrink-0 text-action" />
        <h3 className="wrap-break-word w-min grow text-base">{t(`overview.tiles.${name}.title`)}</h3>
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

/** The viewer's tiles under their headings, with the parts that are switched off last. */
export function Tiles(props: TilesProps): ReactNode {
  const [account, association] = [useAccount(), useAssociation()];
  const all = tilesFor(account.permissions);
  const off = all.filter(({ isOff }) => isOff?.({ account, association }));
  const on = all.filter((tile) => !off.includes(tile));
  const grid = (tiles: typeof all): ReactNode => (
    <div className="mt-2 grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.2rem),1fr))] gap-2 sm:grid-cols-[repeat(auto-fill,minmax(8.8rem,1fr))] sm:gap-3">
      {tiles.map((tile) => (
        <TileLink key={tile.path} tile={tile} {...props} />
      ))}
    </div>
  );
  return (
    <>
      {[...new Set(on.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h2>{t(`overview.groups.${group}`)}</h2>
          {grid(on.filter((tile) => tile.group === group))}
        </section>
      ))}
      {off.length > 0 && (
        <section>
          <h2>{t('overview.off.title')}</h2>
          <p className="text-soft">{t('overview.off.lead')}</p>
          {grid(off)}
          {account.permissions.includes('settings.manage') && (
            <Link to="/admin/manage/info#community" className="link inline-flex min-h-11 items-center">
              {t('overview.off.choose')}
            </Link>
          )}
        </section>
      )}
    </>
  );
}
