// The steps by which money comes in. Each gives the name of what it achieved, if anything.

import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ok } from '../support/client.ts';
import { sumOf } from './model.ts';

function addTransfer({ model, pastDay }, amountPaise) {
  const transfer = {
    reference: String(612_000_000_000 + model.transfers.length),
    date: pastDay(),
    amountPaise,
  };
  model.transfers.push(transfer);
  return transfer;
}

/** Mostly the claimed amount. It may also be short, be larger, or be somebody else's transfer. */
function transferFor(world, amountPaise) {
  const { random, model } = world;
  if (model.transfers.length > 0 && random.chance(0.2)) return random.pick(model.transfers.slice(-4));
  return addTransfer(world, amountPaise + random.pick([0, 0, 0, 0, -100, 70_000]));
}

const claims = {
  async dues({ random }, member) {
    const { items } = await ok(member.get('/api/pay/owed'));
    const item = random.pick(items.filter(({ purpose, isClaimed }) => purpose === 'dues' && !isClaimed));
    return item && { path: '/api/pay/claims', body: { choices: [item] }, amountPaise: item.amountPaise };
  },
  fee: () => ({ path: '/api/payments', body: {}, amountPaise: 50_100 }),
  donation({ random, funds }) {
    const [categoryId, amountPaise] = [random.pick(funds), random.between(10_000, 300_000)];
    return {
      path: `/api/funds/${categoryId}/claims`,
      body: { amountPaise, isForeign: false },
      amountPaise,
      categoryId,
    };
  },
};

export async function claim(world) {
  const { random, model, members } = world;
  const [member, purpose] = [random.pick(members), random.pick(Object.keys(claims))];
  const { path, body, ...fields } = (await claims[purpose](world, member)) ?? {};
  if (!path) return;
  const transfer = random.chance(0.9) ? transferFor(world, fields.amountPaise) : undefined;
  const answer = await member.post(path, { ...body, reference: transfer?.reference, note: 'Paid' });
  expect([200, 409], answer.text).toContain(answer.status);
  const id = answer.body.id ?? answer.body.ids?.[0];
  if (!id || model.payments.some((payment) => payment.id === id)) return;
  model.claim({ id, purpose, transfer, ...fields });
  return `claim of ${purpose}`;
}

/** It holds the latest transfers, and so overlaps the statement before it. */
export async function statement(world) {
  const { site, random, model } = world;
  addTransfer(world, random.between(1000, 4000) * 100);
  const transfers = model.transfers.slice(-random.between(6, 14));
  const rows = transfers.map(
    ({ date, reference, amountPaise }) =>
      `${date.split('-').reverse().join('/')},UPI/${reference}/PAYER,,${(amountPaise / 100).toFixed(2)}`,
  );
  const file = ['Date,Narration,Debit,Credit', ...rows].join('\n');
  const options = { field: 'file', name: 'statement.csv' };
  const { unclaimed } = await ok(site.admin.upload('/api/admin/statements?purpose=all', file, options));
  // Earlier pages stay open, so a credit may be booked from one that is out of date.
  world.shownCredits.push(...unclaimed);
  const overlaps = transfers.some(({ isSeen }) => isSeen);
  for (const transfer of transfers) transfer.isSeen = true;
  for (const waiting of model.inState('waiting'))
    waiting.isOnStatement ||= transfers.includes(waiting.transfer);
  return overlaps ? 'overlapping statement' : undefined;
}

export async function approveMatched({ site, model, attempt }) {
  const waiting = model.inState('waiting');
  if (waiting.length === 0) return;
  const { approved } = await attempt('payment-approvals', { ids: waiting.map(({ id }) => id) }, true);
  const { rows } = await ok(site.admin.get('/api/admin/payments?purpose=all&status=underReview'));
  const proven = waiting.filter(({ id }) => !rows.some((row) => row.id === id));
  expect(proven.map(({ isOnStatement }) => isOnStatement)).toEqual(Array(approved).fill(true));
  for (const payment of proven) model.receive(payment, payment.transfer.date);
  return approved > 0 ? 'one press' : undefined;
}

/** Until a statement shows the claim's credit, only the treasurer can tell whether the money is there. */
export async function approve({ random, model, attempt, anyDay }) {
  const payment = random.pick(model.inState('waiting'));
  if (!payment) return;
  const { transfer, isOnStatement } = payment;
  const leftPaise = transfer ? transfer.amountPaise - model.spentOf(transfer) : Infinity;
  if (!isOnStatement && payment.amountPaise > leftPaise) return;
  const amountPaise = random.pick([
    payment.amountPaise,
    Math.min(payment.amountPaise, leftPaise || Infinity),
  ]);
  const receivedOn = anyDay();
  const mustSucceed = model.isOpen(receivedOn) && (transfer ? undefined : true);
  if (!(await attempt(`payments/${payment.id}/approve`, { receivedOn, amountPaise }, mustSucceed))) return;
  model.receive(payment, receivedOn, amountPaise);
  return 'approval';
}

export async function reject({ random, model, attempt }) {
  const payment = random.pick(model.inState('waiting'));
  if (!payment) return;
  await attempt(`payments/${payment.id}/reject`, { reason: 'Not found' }, true);
  payment.state = 'rejected';
  return 'rejection';
}

/** One or two things of different purposes that a member can pay for. */
async function choose({ site, random, members }) {
  const { personId } = random.pick(members);
  const { items } = await ok(site.admin.get(`/api/admin/owed?personId=${personId}`));
  const choices = [...new Set([random.pick(['dues', 'fee']), 'donation'].filter(() => random.chance(0.75)))]
    .flatMap(
      (name) => random.pick(items.filter(({ purpose, isClaimed }) => purpose === name && !isClaimed)) ?? [],
    )
    .map((item) => ({ ...item, amountPaise: item.amountPaise ?? random.between(10_000, 150_000) }));
  return { personId, choices, requestId: randomUUID() };
}

/** The request is sent twice, as after a lost answer. */
async function book({ model, funds, attempt }, path, body, mustSucceed, { receivedOn, ...facts }) {
  const booked = await attempt(path, body, mustSucceed);
  if (!booked) return false;
  await attempt(path, body, true);
  for (const [index, { purpose, subject, amountPaise }] of body.choices.entries()) {
    const categoryId = funds.includes(subject) ? subject : null;
    model.receive(
      model.claim({ id: booked.receipts[index].id, purpose, categoryId, amountPaise, ...facts }),
      receivedOn,
    );
  }
  return true;
}

export async function bookCredit(world) {
  const { random, model, shownCredits } = world;
  const [credit, paying] = [random.pick(shownCredits.slice(-8)), await choose(world)];
  if (!credit || paying.choices.length === 0) return;
  const transfer = model.transfers.find(({ reference }) => credit.references.includes(reference));
  const spentPaise = model.spentOf(transfer);
  const receivedOn = model.isOpen(transfer.date) || random.chance(0.3) ? transfer.date : model.today;
  const isClaimed = model.inState('waiting').some((payment) => payment.transfer === transfer);
  const fits = spentPaise + sumOf(paying.choices) <= transfer.amountPaise;
  // Whether it fits is left to the invariant.
  const mustSucceed = model.isOpen(receivedOn) && (fits && !isClaimed ? true : undefined);
  const body = { ...paying, credit, receivedOn, despiteCaution: true };
  if (!(await book(world, 'credit-bookings', body, mustSucceed, { receivedOn, transfer })))
    return fits ? undefined : 'refusal to overspend';
  return spentPaise > 0 || paying.choices.length > 1 ? 'split' : 'booking';
}

export async function collect(world) {
  const { random, model, anyDay } = world;
  const paying = await choose(world);
  if (paying.choices.length === 0) return;
  const facts = { method: random.pick(['cash', 'cheque']), receivedOn: anyDay() };
  const body = { ...paying, ...facts, reference: String(random.between(100_000, 999_999)) };
  if (await book(world, 'collections', body, model.isOpen(facts.receivedOn), facts)) return facts.method;
  return facts.receivedOn <= model.today ? 'refusal in a closed year' : undefined;
}
