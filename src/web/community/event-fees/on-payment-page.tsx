import type { ReactNode } from 'react';
import type { RefundOwed } from '../../../shared/community/event-fees/contract.ts';
import { EVENT_FEE } from '../../../shared/community/event-fees/purpose.ts';
import type { PaymentPage } from '../../../shared/core/payments/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { PaymentActions } from '../../core/payments/payment-actions.tsx';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { withReason } from '../../platform/ui/confirm.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Note } from '../../platform/ui/status.tsx';

function keep({ paymentId: id, payerName: name, amountPaise }: RefundOwed): void {
  const requestId = newRequestId();
  confirmDecision({
    text: t('eventFees.refunds.keepConfirm', { name, amount: formatRupees(amountPaise) }),
    reversible: true,
    ...withReason,
    run: ({ reason }) =>
      api('POST /api/admin/event-refunds/{id}/keep', {
        params: { id },
        body: { reason, amountPaise, requestId },
      }),
    done: t('eventFees.refunds.keptDone'),
  });
}

function OwedBack({ payment }: { payment: PaymentPage }): ReactNode {
  const query = useApi('GET /api/admin/event-refunds', { query: { payment: payment.id } });
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ rows: [refund] }) =>
        refund && (
          <section className="card stack">
            <Note tone="wait">
              {t(`eventFees.refunds.causes.${refund.cause}`)}{' '}
              {t('eventFees.refunds.owed', { amount: formatRupees(refund.amountPaise) })}
            </Note>
            <div className="actions">
              <PaymentActions
                {...payment}
                actions={['refund']}
                look="primary"
                toRefundPaise={refund.amountPaise}
              />
              <Button look="plain" onClick={() => keep(refund)}>
                {t('eventFees.refunds.keep')}
              </Button>
              <ButtonLink look="text" to="/admin/manage/payments/refunds">
                {t('eventFees.refunds.title')}
              </ButtonLink>
            </div>
          </section>
        )
      }
    </Loaded>
  );
}

export function Part({ payment }: { payment: PaymentPage }): ReactNode {
  return payment.purpose === EVENT_FEE && <OwedBack payment={payment} />;
}
