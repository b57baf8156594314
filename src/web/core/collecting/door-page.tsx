import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Navigate } from '../../platform/navigation.ts';
import { apiQuery } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { DoorForm } from './door-form.tsx';
import { HoldingsList } from './holdings-list.tsx';
import { PayerFinder } from './payer-finder.tsx';
import { ReceiptsMade } from './receipts-made.tsx';

const OUTSIDER = 'other';

/** It has an address, since a cheap phone may close the tab while WhatsApp is open. */
function Made({ requestId, isEarlier }: { requestId: string; isEarlier: boolean }): ReactNode {
  // Only the first answer has an outsider's phone in its message.
  const query = useQuery({
    ...apiQuery('GET /api/admin/collections', { query: { requestId } }),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={query}>
      {({ collection }) =>
        collection ? (
          <>
            <h2>{collection.payerName}</h2>
            {isEarlier && <Note>{t('collecting.made.earlier')}</Note>}
            {collection.isCancelled ? (
              <Note tone="danger">{t('collecting.made.cancelled')}</Note>
            ) : (
              <ReceiptsMade booked={collection} />
            )}
            <ButtonLink look="secondary" to="/admin/manage/door">
              {t('collecting.made.next')}
            </ButtonLink>
          </>
        ) : (
          <Navigate to="/admin/manage/door" replace />
        )
      }
    </Loaded>
  );
}

export function DoorPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const { person, made, earlier, ...asked } = Object.fromEntries(params);
  const title = t('overview.tiles.door.title');
  if (made)
    return (
      <Page narrow title={t('collecting.made.title')}>
        <Made requestId={made} isEarlier={!!earlier} />
      </Page>
    );
  if (!person)
    return (
      <Page narrow title={title}>
        <PayerFinder onPick={(id) => setParams({ ...asked, person: id || OUTSIDER })} />
        <HoldingsList />
      </Page>
    );
  return (
    <Page narrow title={title}>
      <DoorForm
        key={params.toString()}
        personId={person === OUTSIDER ? '' : person}
        wanted={asked.purpose ? { purpose: asked.purpose, subject: asked.subject } : undefined}
        onChangePayer={() => setParams(asked)}
        onRecorded={(made, isEarlier) =>
          setParams({ made, ...(isEarlier && { earlier: '1' }) }, { replace: true })
        }
      />
    </Page>
  );
}
