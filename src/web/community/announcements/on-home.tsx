import type { ReactNode } from 'react';
import type { AnnouncementSummary } from '../../../shared/community/announcements/contract.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { Link } from '../../platform/navigation.ts';
import { usePagedApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { KindAndDay, KindIcon } from './kinds.tsx';
import { useWriteLink } from './write-link.ts';

/** Few, so that the member's own cards stay within reach. */
const SHOWN = 3;

/** Its rites are probably still ahead, so later news must not push it off the page. */
function isFreshCondolence({ kind, listedAt }: AnnouncementSummary): boolean {
  return kind === 'condolence' && Date.now() - Date.parse(listedAt) < 3 * DAY;
}

function Latest(): ReactNode {
  const { data, isError } = usePagedApi('GET /api/announcements', {});
  const all = data?.pages[0]?.items ?? [];
  // However many are pinned, the last place goes to one of the rest.
  const pinned = all.filter(({ isPinned }) => isPinned);
  const rest = all
    .slice(pinned.length)
    .sort((a, b) => Number(isFreshCondolence(b)) - Number(isFreshCondolence(a)));
  const shown = [...pinned.slice(0, rest.length > 0 ? SHOWN - 1 : SHOWN), ...rest].slice(0, SHOWN);
  const write = useWriteLink();
  if (data && all.length === 0)
    return (
      <p className="-my-2 flex flex-wrap items-center justify-between gap-x-3 px-1 text-soft">
        {t('announcements.empty')}
        <Link {...write} className="link inline-flex min-h-11 items-center" />
      </p>
    );
  return (
    <section>
      <div className="-mt-2 flex flex-wrap items-center justify-between gap-x-3 px-1">
        <h2 className="text-lg">{t('announcements.title')}</h2>
        <Link to="/notices" className="link inline-flex min-h-11 items-center">
          {t('announcements.all')}
        </Link>
      </div>
      {isError && !data && <p className="px-1 text-soft">{t('announcements.notLoaded')}</p>}
      {shown.length > 0 && (
        <Rows className="[&>li]:py-2">
          {shown.map((notice) => (
            <Row
              key={notice.id}
              to={`/notice?id=${notice.id}`}
              picture={<KindIcon kind={notice.kind} />}
              title={<span className="line-clamp-2 text-base">{notice.title}</span>}
              lines={[<KindAndDay key="day" {...notice} />]}
            />
          ))}
        </Rows>
      )}
    </section>
  );
}

export function News(): ReactNode {
  return useAccount().hasAnnouncements && <Latest />;
}

export const order = -20;
