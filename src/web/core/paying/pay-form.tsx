import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';
import { parseReference } from '../../../shared/core/association/upi.ts';
import type { OwnPayment } from '../../../shared/core/paying/contract.ts';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import { paiseOf } from '../../../shared/platform/text.ts';
import { api, isRefusal } from '../../platform/api.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { refresh, useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useAccount } from '../accounts/session.ts';
import { newRequestId } from '../payments/request-id.ts';
import { blankTransfer, PayByUpi } from './how-to-pay.tsx';
import { TickList } from './tick-list.tsx';
import { dueAmong, keyOf } from './ticks.ts';

type Fields = typeof blank & Record<`amount_${string}`, string>;

const blank = {
  ...blankTransfer,
  /** The ticked keys, once the member or a link has chosen them. */
  ticks: '',
  /** While a claim has had no answer, the newest payment that there was before it. */
  sentAfter: '',
};

/** A claim whose answer was lost still appears among the payments. */
function isSentClaim(payment: OwnPayment | undefined, { sentAfter, reference }: Fields): boolean {
  if (!payment || !sentAfter || payment.id === sentAfter) return false;
  return (
    ['upi', 'transfer'].includes(payment.paidBy) && payment.reference === (parseReference(reference) ?? null)
  );
}

/** A link's ticks move from the address into the form, so that a reload keeps what was changed since. */
function useLinkedTicks(keep: (ticks: string) => void): string {
  const [params, setParams] = useSearchParams();
  const linked = params.has('tick') ? JSON.stringify(params.getAll('tick')) : '';
  const take = useEffectEvent(() => {
    keep(linked);
    setParams({}, { replace: true });
  });
  useEffect(() => {
    if (linked) take();
  }, [linked]);
  return linked;
}

function PayTotal({ form, amountPaise }: { form: FormWith<keyof Fields>; amountPaise: number }): ReactNode {
  return <PayByUpi form={form} query={useTableApi('GET /api/pay/upi', { query: { amountPaise } })} />;
}

interface PayFormProps {
  items: Owed[];
  newest: OwnPayment | undefined;
  /** It must then be mounted afresh. */
  onClaimed(): void;
}

export function PayForm({ items, newest, onClaimed }: PayFormProps): ReactNode {
  const name = `pay:${useAccount().id}`;
  const form = usePersistedForm<Fields>(name, blank);
  const [requestId] = useState(newRequestId);
  const fields = form.watch();
  const ticks = useLinkedTicks((linked) => form.setValue('ticks', linked)) || fields.ticks;
  const ticked = ticks ? items.filter((item) => ticks.includes(`"${keyOf(item)}"`)) : dueAmong(items);
  const choices = ticked.map((item) => ({
    purpose: item.purpose,
    subject: item.subject,
    amountPaise: item.amountPaise ?? paiseOf(fields[`amount_${keyOf(item)}`] ?? '') ?? 0,
  }));
  const total = sumPaise(choices);

  const [isAnswered, setAnswered] = useState(false);
  const hasArrived = isAnswered || isSentClaim(newest, fields);
  const finish = useEffectEvent(() => {
    clearPersistedForm(name);
    toast(t('paying.upi.claimed'));
    window.scrollTo(0, 0);
    onClaimed();
  });
  useEffect(() => {
    if (hasArrived) finish();
  }, [hasArrived]);

  async function claim({ reference, note }: Fields): Promise<void> {
    form.setValue('sentAfter', newest?.id ?? 'none');
    try {
      await api('POST /api/pay/claims', { body: { reference, note, choices, requestId } });
    } catch (error) {
      if (isRefusal(error)) form.setValue('sentAfter', '');
      void refresh('session');
      throw error;
    }
    await refresh('session');
    setAnswered(true);
  }

  if (items.length === 0) return null;
  return (
    <Form form={form} onSubmit={claim}>
      <TickList
        form={form}
        items={items}
        ticked={ticked}
        total={total}
        onTick={(next) => form.setValue('ticks', JSON.stringify(next.map(keyOf)))}
      />
      {total > 0 && <PayTotal form={form} amountPaise={total} />}
    </Form>
  );
}
