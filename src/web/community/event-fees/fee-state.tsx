import type { ReactNode } from 'react';
import type { Balance } from '../../../shared/community/event-fees/contract.ts';
import { EVENT_FEE } from '../../../shared/community/event-fees/purpose.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { payAddress } from '../../core/paying/ticks.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';

export function Fee(balance: Balance): ReactNode {
  const { replyIds, owedPaise, claimedPaise, paidPaise, refundablePaise, keptPaise } = balance;
  if (owedPaise + claimedPaise + paidPaise === 0) return null;
  const of = (paise: number): { amount: string } => ({ amount: formatRupees(paise) });
  return (
    <section aria-label={t('eventFees.title')} className="card flex flex-col gap-3">
      {paidPaise > 0 && <Badge tone="good">{t('eventFees.paid', of(paidPaise))}</Badge>}
      {claimedPaise > 0 && <Note tone="wait">{t('eventFees.claimed', of(claimedPaise))}</Note>}
      {refundablePaise > 0 && <p>{t('eventFees.toRefund', of(refundablePaise))}</p>}
      {keptPaise > 0 && <p>{t('eventFees.kept', of(keptPaise))}</p>}
      {owedPaise > 0 ? (
        <>
          <p>{t('eventFees.owed', of(owedPaise))}</p>
          <ButtonLink to={payAddress(EVENT_FEE, replyIds)} className="sm:self-start">
            {t('eventFees.pay', of(owedPaise))}
          </ButtonLink>
        </>
      ) : (
        <ButtonLink to="/pay" look="text" className="self-start">
          {t('eventFees.receipts')}
        </ButtonLink>
      )}
    </section>
  );
}

/** What the member's household owes, has claimed or has paid for an event. */
export function FeeState({ eventId }: { eventId: string }): ReactNode {
  const query = useApi('GET /api/calendar/events/{id}/fee', { params: { id: eventId } });
  return !query.isPending && <Loaded query={query}>{(balance) => <Fee {...balance} />}</Loaded>;
}
