// The steps by which money leaves, and years are locked. Each gives the name of what it achieved, if anything.

import { ok } from '../support/client.ts';
import { yearOf } from './model.ts';

const reason = 'A reason';

export async function refund({ random, model, attempt, anyDay }) {
  const received = model.inState('received');
  const ofEvent = received.filter(({ purpose }) => purpose === 'event');
  const payment = random.pick(ofEvent.length > 0 && random.chance(0.3) ? ofEvent : received);
  if (!payment) return;
  const left = model.leftOf(payment);
  const amountPaise = random.pick([left, left + 1, random.between(1, left), random.between(1, left)]) || 1;
  const refundedOn = anyDay(random.chance(0.9) ? payment.receivedOn : '');
  const isRight = amountPaise <= left && refundedOn >= payment.receivedOn && model.isOpen(refundedOn);
  if (!(await attempt(`payments/${payment.id}/refund`, { amountPaise, refundedOn, reason }, isRight))) return;
  model.refund(payment, refundedOn, amountPaise);
  return 'refund';
}

export async function correctRefund({ site, random, model, attempt }) {
  const payment = random.pick(model.inState('received').filter(({ refunds }) => refunds.length > 0));
  if (!payment) return;
  const wrong = random.pick(payment.refunds);
  const { entries } = await ok(site.admin.get(`/api/admin/payments/${payment.id}`));
  const entryId = entries.filter(({ isCorrectable }) => isCorrectable)[payment.refunds.indexOf(wrong)].id;
  const most = model.leftOf(payment) + wrong.amountPaise;
  const amountPaise = random.pick([0, most + 1, random.between(1, most), random.between(1, most)]);
  const isRight = amountPaise <= most && amountPaise !== wrong.amountPaise;
  if (!(await attempt(`payments/${payment.id}/correct-refund`, { entryId, amountPaise, reason }, isRight)))
    return;
  model.undoRefund(payment, wrong);
  if (amountPaise > 0) model.refund(payment, model.today, amountPaise);
  return 'refund correction';
}

export async function cancel({ random, model, attempt }) {
  const issued = model.payments.filter(({ receivedOn }) => receivedOn);
  const locked = issued.filter(({ receivedOn }) => !model.isOpen(receivedOn));
  const payment = random.pick(locked.length > 0 && random.chance(0.6) ? locked : issued);
  if (!payment) return;
  if (!(await attempt(`payments/${payment.id}/cancel`, { reason }, payment.state === 'received'))) return;
  model.cancel(payment);
  return locked.includes(payment) ? 'cancellation from a closed year' : 'cancellation';
}

export async function bounce({ random, model, attempt, anyDay }) {
  const payment = random.pick(model.inState('received').filter(({ method }) => method === 'cheque'));
  if (!payment) return;
  const bouncedOn = anyDay(payment.receivedOn);
  if (!(await attempt(`payments/${payment.id}/bounce`, { bouncedOn, reason }, model.isOpen(bouncedOn))))
    return;
  model.bounce(payment, bouncedOn);
  return 'bounce';
}

export async function closeOrReopen({ random, model, attempt }) {
  const year = random.pick([2024, 2025, yearOf(model.today) - 1]);
  if (model.closed.has(year)) {
    await attempt('year-end/reopen', { year, reason }, true);
    model.closed.delete(year);
    return 'reopening';
  }
  if (!(await attempt('year-end/close', { year }, year < yearOf(model.today)))) return;
  model.closed.add(year);
  return 'closing';
}
