// The steps by which money comes in. Each gives the names of what it achieved, if anything.

import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { ok } from '../support/client.ts';
import { sumOf } from './model.ts';
import { addTransfer } from './statements.ts';

/** Mostly the claimed amount. It may also be short, be larger, or be somebody else's transfer. */
function transferFor(world, amountPaise) {
  const { random, model } = world;
  const latest = model.transfers.filter(({ reference }) => reference).slice(-4);
  if (latest.length > 0 && random.chance(0.2)) return random.pick(latest);
  return addTransfer(world, amountPaise + random.pick([0, 0, 0, 0, -100, 70_000]));
}

const offersOf = (name, { items }) =>
  items.filter(({ purpose, isClaimed }) => purpose === name && !isClaimed);

function categoryOf({ funds, event }, { purpose, subject }) {
  if (purpose === 'event') return event.id;
  return funds.includes(subject) ? subject : null;
}

async function owed(world, member, purpose) {
  const item = world.random.pick(offersOf(purpose, await ok(member.get('/api/pay/owed'))));
  if (!item) return;
  const { amountPaise } = item;
  return {
    path: '/api/pay/claims',
    body: { choices: [item] },
    amountPaise,
    categoryId: categoryOf(world, item),
  };
}

const claims = {
  dues: owed,
  event: owed,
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
  const { path, body, ...fields } = (await claims[purpose](world, member, purpose)) ?? {};
  if (!path) return;
  const transfer = random.chance(0.9) ? transferFor(world, fields.amountPaise) : undefined;
  const answer = await member.post(path, { ...body, reference: transfer?.reference, note: 'Paid' });
  expect([200, 409], answer.text).toContain(answer.status);
  const id = answer.body.id ?? answer.body.ids?.[0];
  if (!id || model.payments.some((payment) => payment.id === id)) return;
  model.claim({ id, purpose, personId: member.personId, transfer, ...fields });
  return `claim of ${purpose}`;
}

export async function approveMatched({ site, model, attempt }) {
  const waiting = model.inState('waiting');
  if (waiting.length === 0) return;
  const { approved } = await attempt('payment-approvals', { ids: waiting.map(({ id }) => id) }, true);
  const { rows } = await ok(site.admin.get('/api/admin/payments?purpose=all&status=underReview'));
  const proven = waiting.filter(({ id }) => !rows.some((row) => row.id === id));
  expect(
    proven.map(({ isOnStatement, isFlagged }) => isOnStatement && !isFlagged),
    'the one press takes only what a statement proves',
  ).toEqual(Array(approved).fill(true));
  for (const payment of proven) model.receive(payment, payment.transfer.date);
  return approved > 0 ? 'one press' : undefined;
}

/** Until a statement shows the claim's credit, only the treasurer can tell whether the money is there. */
export async function approve({ random, model, attempt, anyDay }) {
  const payment = random.pick(model.inState('waiting'));
  if (!payment) return;
  const { transfer, isOnStatement, isFlagged } = payment;
  if (transfer?.isReversed) {
    if (isFlagged) await attempt(`payments/${payment.id}/approve`, { receivedOn: model.today }, false);
    return isFlagged && 'refusal of a reversed credit';
  }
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
  const list = await ok(site.admin.get(`/api/admin/owed?personId=${personId}`));
  const choices = [random.pick(['dues', 'fee', 'event']), 'donation']
    .filter(() => random.chance(0.75))
    .flatMap((name) => random.pick(offersOf(name, list)) ?? [])
    .map((item) => ({ ...item, amountPaise: item.amountPaise ?? random.between(10_000, 150_000) }));
  return { personId, choices, requestId: randomUUID() };
}

/** The request is sent twice, as after a lost answer. */
async function book(world, path, body, mustSucceed, { receivedOn, ...facts }) {
  const { model, attempt } = world;
  const booked = await attempt(path, body, mustSucceed);
  if (!booked) return false;
  await attempt(path, body, true);
  for (const [index, choice] of body.choices.entries()) {
    const { purpose, amountPaise } = choice;
    const fields = { purpose, amountPaise, personId: body.personId, categoryId: categoryOf(world, choice) };
    model.receive(model.claim({ id: booked.receipts[index].id, ...fields, ...facts }), receivedOn);
  }
  return true;
}

/** Often one that was reversed after its page was opened. */
export function bookCredit(world) {
  const { random, shownCredits } = world;
  const reversed = shownCredits.filter(({ transfer }) => transfer.isReversed);
  const latest = shownCredits.filter(({ transfer }) => transfer.reference).slice(-8);
  return bookShown(world, random.pick(reversed.length > 0 && random.chance(0.3) ? reversed : latest));
}

export function bookWithoutReference(world) {
  const { random, shownCredits } = world;
  return bookShown(world, random.pick(shownCredits.filter(({ transfer }) => !transfer.reference)));
}

async function bookShown(world, shown) {
  const { random, model, funds, attempt } = world;
  const paying = await choose(world);
  if (!shown || paying.choices.length === 0) return;
  const { credit, transfer } = shown;
  const spentPaise = model.spentOf(transfer);
  const receivedOn = model.isOpen(transfer.date) || random.chance(0.3) ? transfer.date : model.today;
  const isClaimed = model.inState('waiting').some((payment) => payment.transfer === transfer);
  const fits = spentPaise + sumOf(paying.choices) <= transfer.amountPaise;
  // Whether it fits is left to the invariant.
  const mustSucceed =
    !transfer.isReversed && model.isOpen(receivedOn) && (fits && !isClaimed ? true : undefined);
  const body = { ...paying, credit, receivedOn, despiteCaution: true };
  if (!(await book(world, 'credit-bookings', body, mustSucceed, { receivedOn, transfer })))
    return transfer.isReversed ? 'refusal of a reversed credit' : !fits && 'refusal to overspend';
  // The same page, now out of date, is asked for one paisa more than is left.
  const amountPaise = transfer.amountPaise - model.spentOf(transfer) + 1;
  const choices = [{ purpose: 'donation', subject: funds[0], amountPaise }];
  await attempt('credit-bookings', { ...body, choices, requestId: randomUUID() }, false);
  return [
    'refusal to overspend',
    spentPaise > 0 || paying.choices.length > 1 ? 'split' : 'booking',
    !transfer.reference && 'booking without a reference',
  ];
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
