import { type ReactNode, useRef, useState } from 'react';
import type { PaymentRow } from '../../../shared/core/payments/contract.ts';
import type { Decision } from '../../../shared/platform/admin-tables.ts';
import { api } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { MessageDialog, openDialog } from '../../platform/ui/dialog.tsx';
import { showDecision } from '../inbox/decision.tsx';
import { newRequestId } from './request-id.ts';

/** Each request is one write, and everyone else's changes wait for it. */
const CLAIMS_PER_REQUEST = 100;

export function ApproveMatchedButton({
  payments,
  onDone,
}: {
  payments: PaymentRow[];
  onDone?(): void;
}): ReactNode {
  const requestId = useRef(newRequestId());
  const [progress, setProgress] = useState<{ done: number; count: number }>();
  const ids = payments
    .filter(({ status, verdict }) => status === 'underReview' && verdict === 'matched')
    .map(({ id }) => id);
  if (ids.length === 0) return null;

  async function approve(): Promise<void> {
    const told: Decision['told'] = [];
    let [approved, closed] = [0, 0];
    for (let done = 0; done < ids.length; done += CLAIMS_PER_REQUEST) {
      if (done > 0) setProgress({ done, count: ids.length });
      const body = { ids: ids.slice(done, done + CLAIMS_PER_REQUEST), requestId: requestId.current };
      const answer = await api('POST /api/admin/payment-approvals', { body });
      told.push(...answer.told);
      approved += answer.approved;
      closed += answer.inClosedYear;
    }
    if (approved > 0)
      await showDecision(Promise.resolve({ told }), t('payments.matched.approved', { count: approved }));
    else void refresh('payments');
    const changed = ids.length - approved - closed;
    const [title, ...lines] = [
      ...(changed > 0 ? [t('payments.matched.notApproved', { count: changed })] : []),
      ...(closed > 0 ? [t('statements.approve.leftOut', { count: closed })] : []),
    ];
    if (title) openDialog(<MessageDialog title={title} lines={lines} />);
    onDone?.();
  }

  return (
    <ActionButton className="sm:self-start" run={() => approve().finally(() => setProgress(undefined))}>
      {progress
        ? t('statements.approve.progress', progress)
        : t('payments.matched.approveAll', { count: ids.length })}
    </ActionButton>
  );
}
