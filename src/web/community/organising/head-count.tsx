import type { ReactNode } from 'react';
import { headKinds } from '../../../shared/community/events/replies.ts';
import type { HeadCount as Counts } from '../../../shared/community/organising/contract.ts';
import { replyFilters } from '../../../shared/community/organising/filters.ts';
import { Link } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { locale, t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { WhatsAppLink } from '../../platform/ui/contact-links.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Section } from '../../platform/ui/page.tsx';

function Heads(counts: Counts): ReactNode {
  const { total, waitingHeads, arrived } = counts;
  return (
    <div className="flex flex-col gap-3">
      <p role="status">
        <span className="font-semibold font-serif text-3xl text-action">{total.toLocaleString(locale)}</span>{' '}
        {t('organising.count.coming', { count: total })}
      </p>
      <dl className="grid grid-cols-3 gap-2 text-center">
        {headKinds.map((kind) => (
          <div key={kind} className="rounded-control bg-wash px-1 py-2">
            <dt className="text-soft">{t(`events.reply.${kind}`)}</dt>
            <dd className="font-semibold text-xl tabular-nums">{counts[kind].toLocaleString(locale)}</dd>
          </div>
        ))}
      </dl>
      {waitingHeads > 0 && <p>{t('organising.count.waitingHeads', { count: waitingHeads })}</p>}
      {arrived > 0 && <p>{t('organising.list.arrived', { count: arrived })}</p>}
    </div>
  );
}

function Families({ eventId, replies }: Pick<Counts, 'replies'> & { eventId: string }): ReactNode {
  return (
    <div>
      <h3>{t('organising.count.families')}</h3>
      <ul className="divide-y divide-line">
        {replyFilters
          .filter((name) => name === 'going' || replies[name])
          .map((name) => (
            <li key={name}>
              <Link
                to={`/admin/manage/events/replies?id=${eventId}&status=${name}`}
                className="flex min-h-11 items-center justify-between gap-3 hover:bg-ground"
              >
                <span className="link">{t(`organising.filters.${name}`)}</span>
                <span className="font-semibold tabular-nums">{replies[name]?.toLocaleString(locale)}</span>
              </Link>
            </li>
          ))}
      </ul>
    </div>
  );
}

export function HeadCount({ eventId }: { eventId: string }): ReactNode {
  const query = useApi('GET /api/admin/calendar/events/{id}/head-count', { params: { id: eventId } });
  return (
    <Section title={t('organising.count.title')}>
      <Loaded query={query}>
        {(counts) => (
          <>
            <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
              <Heads {...counts} />
              <Families eventId={eventId} replies={counts.replies} />
            </div>
            <div className="actions max-sm:*:grow">
              <ButtonLink to={`/admin/manage/events/replies?id=${eventId}`}>
                {t('organising.list.open')}
              </ButtonLink>
              <WhatsAppLink url={counts.whatsAppUrl}>{t('organising.count.share')}</WhatsAppLink>
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
