import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { api, type Output } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { apiQuery, refetch } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Section } from '../../platform/ui/page.tsx';

type Notice = Output<'GET /api/notices'>['items'][number];

/** The rest are folded, so that the page stays short. */
const SHOWN_OPEN = 1;

function Notices({ notices }: { notices: Notice[] }): ReactNode {
  async function dismiss(id: string): Promise<void> {
    await api('DELETE /api/notices/{id}', { params: { id } });
    await refetch('GET /api/notices');
  }
  return (
    <ul className="flex flex-col gap-3">
      {notices.map(({ id, title, text, at }) => (
        <li key={id} className="border-line border-t pt-3">
          <p className="font-semibold">{title}</p>
          <p className="whitespace-pre-line">{text}</p>
          <div className="flex flex-wrap items-center justify-between gap-x-3">
            <p className="text-soft">{formatInstant(at)}</p>
            <ActionButton
              look="text"
              aria-label={t('notices.dismissNamed', { title })}
              run={() => dismiss(id)}
            >
              {t('notices.dismiss')}
            </ActionButton>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** What a member was mailed about their account, so that nothing depends on mail. */
export function NoticeList(): ReactNode {
  // A notice can expire without any live update, so poll.
  const query = useQuery({ ...apiQuery('GET /api/notices'), refetchInterval: MINUTE });
  const notices = query.data?.items ?? [];
  const earlier = notices.slice(SHOWN_OPEN);
  if (notices.length === 0) return null;
  return (
    <Section title={t('notices.title')}>
      <Notices notices={notices.slice(0, SHOWN_OPEN)} />
      {earlier.length > 0 && (
        <details className="-mt-3">
          <summary className="link py-2.5">{t('notices.earlier', { count: earlier.length })}</summary>
          <Notices notices={earlier} />
        </details>
      )}
    </Section>
  );
}
