// What the bank shows: credits with and without a reference, and debits that take one back.

import { expect } from 'vitest';
import { ok } from '../support/client.ts';
import { sumOf } from './model.ts';

export function addTransfer({ model, pastDay }, amountPaise) {
  const transfer = {
    reference: String(612_000_000_000 + model.transfers.length),
    date: pastDay(),
    amountPaise,
  };
  model.transfers.push(transfer);
  return transfer;
}

/** One credit, or two identical ones that only their order tells apart. The odd paise make the amount theirs alone. */
function addWithoutReference({ random, model, pastDay }) {
  const amountPaise = random.between(1000, 4000) * 100 + model.transfers.length;
  const hasTwin = random.chance(0.5) || model.transfers.every(({ reference }) => reference);
  const transfer = { date: pastDay(), amountPaise, hasTwin };
  model.transfers.push(transfer, ...(hasTwin ? [{ ...transfer }] : []));
}

/** The latest with a reference, and all without: a bank never parts two identical rows of one day. */
function pickShown({ random, model }) {
  const latest = model.transfers.filter(({ reference }) => reference).slice(-random.between(6, 14));
  return model.transfers.filter((one) => !one.reference || latest.includes(one));
}

/** Mostly one that has a receipt. Nobody could tell which of two identical credits a debit undoes. */
function pickReversed({ random, model }) {
  const paymentsOn = (transfer) => model.inState('received').filter((one) => one.transfer === transfer);
  // A debit as large as a refund is taken for that refund.
  const isRefunded = (transfer) =>
    paymentsOn(transfer).some(({ refunds }) => sumOf(refunds) === transfer.amountPaise);
  const standing = model.transfers.filter((one) => !one.isReversed && !isRefunded(one) && !one.hasTwin);
  const paid = random.pick(standing.filter((one) => paymentsOn(one).length > 0));
  const other = random.pick(standing.filter((one) => one.isSeen && one !== paid));
  return [random.chance(0.8) && paid, other].filter(Boolean);
}

const rowOf = (day, ...cells) => [day.split('-').reverse().join('/'), ...cells].join();
const rupeesOf = ({ amountPaise }) => (amountPaise / 100).toFixed(2);
const wordsOf = ({ reference }) => (reference ? `UPI/${reference}/PAYER` : 'BY TRANSFER PAYER');

/** It overlaps the statement before it. A reversal is in one statement only, so later ones show the credit alone. */
export async function statement(world) {
  const { site, random, model } = world;
  addTransfer(world, random.between(1000, 4000) * 100);
  addWithoutReference(world);
  const transfers = pickShown(world);
  const reversed = pickReversed(world);
  const file = [
    'Date,Narration,Debit,Credit',
    ...transfers.map((one) => rowOf(one.date, wordsOf(one), '', rupeesOf(one))),
    ...reversed.map((one) => rowOf(model.today, `REVERSAL ${wordsOf(one)}`, rupeesOf(one), '')),
  ].join('\n');
  const options = { field: 'file', name: 'statement.csv' };
  const { unclaimed } = await ok(site.admin.upload('/api/admin/statements?purpose=all', file, options));

  const overlaps = transfers.some(({ isSeen }) => isSeen);
  for (const transfer of transfers) transfer.isSeen = true;
  for (const transfer of reversed) transfer.isReversed = true;
  for (const payment of [...model.inState('waiting'), ...model.inState('received')]) {
    if (![...transfers, ...reversed].includes(payment.transfer)) continue;
    payment.isOnStatement = true;
    payment.isFlagged = payment.transfer.isReversed;
  }

  const shown = unclaimed.map((credit) => ({ credit, transfer: transfers[credit.line - 2] }));
  for (const transfer of transfers.filter(({ reference, isReversed }) => isReversed || !reference)) {
    const offeredPaise = shown.find((one) => one.transfer === transfer)?.credit.leftPaise ?? 0;
    const leftPaise = transfer.isReversed ? 0 : transfer.amountPaise - model.spentOf(transfer);
    expect(offeredPaise, 'only what is left of a credit is offered').toBe(leftPaise);
  }
  // Earlier pages stay open, so a credit may be booked from one that is out of date.
  world.shownCredits.push(...shown);
  return [
    overlaps && 'overlapping statement',
    reversed.some(model.spentOf) && 'reversal of a receipt',
    transfers.some((one) => one.hasTwin && model.spentOf(one)) && 'booked twin shown again',
  ];
}
