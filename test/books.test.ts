// Money of every purpose comes and goes at random, and after each step the books are compared with a model.
// SEED chooses another history, and RUNS is the number of histories.

import { afterEach, expect, test, vi } from 'vitest';
import {
  approve,
  approveMatched,
  bookCredit,
  bookWithoutReference,
  claim,
  collect,
  reject,
} from './books/arrivals.ts';
import { bounce, cancel, closeOrReopen, correctRefund, refund } from './books/corrections.ts';
import { watchBooks } from './books/invariants.ts';
import { statement } from './books/statements.ts';
import { openWorld } from './books/world.ts';

const SEED = Number(process.env.SEED ?? 2033);
const RUNS = Number(process.env.RUNS ?? 1);
const ROUNDS = 6;
const FIRST_OF_APRIL = Date.parse('2026-04-01T00:00:00+05:30');

/** Each round takes these in a new order. */
const round = [
  ...[claim, claim, claim, claim, claim, statement, approveMatched, approve, approve, reject],
  ...[bookCredit, bookCredit, bookCredit, bookWithoutReference, collect, collect, collect],
  ...[refund, refund, correctRefund, cancel, cancel, bounce, closeOrReopen, closeOrReopen],
];

const achievements = [
  ...['claim of fee', 'claim of dues', 'claim of donation', 'overlapping statement', 'one press', 'approval'],
  ...[
    'rejection',
    'booking',
    'split',
    'refusal to overspend',
    'cash',
    'cheque',
    'refund',
    'refund correction',
  ],
  ...['cancellation', 'cancellation from a closed year', 'bounce', 'closing', 'reopening'],
  ...[
    'refusal in a closed year',
    'claim of event',
    'receipt for an event',
    'refund for an event',
    'booking without a reference',
  ],
  ...['booked twin shown again', 'reversal of a receipt', 'refusal of a reversed credit'],
];

afterEach(() => vi.useRealTimers());

/** Gives what each step achieved. They are a minute apart, and the new year begins half-way. */
async function play(seed) {
  const instantOf = (step) => FIRST_OF_APRIL + (step - (ROUNDS * round.length) / 2) * 60_000;
  vi.useFakeTimers({ toFake: ['Date'], now: instantOf(-1) });
  const world = await openWorld(seed);
  const { random, model } = world;
  const check = watchBooks(world);
  const steps = Array.from({ length: ROUNDS }, () =>
    round
      .map((step) => ({ step, place: random.between(0, 999) }))
      .sort((one, other) => one.place - other.place),
  ).flat();
  const achieved = [];
  for (const [index, { step }] of steps.entries()) {
    vi.setSystemTime(instantOf(index));
    model.today = instantOf(index) < FIRST_OF_APRIL ? '2026-03-31' : '2026-04-01';
    try {
      achieved.push(await step(world));
      await check();
    } catch (error) {
      error.message = `Seed ${seed}, step ${index} (${step.name}): ${error.message}`;
      throw error;
    }
  }
  expect(Object.keys(model.receipts)).toEqual(['2025', '2026']);
  const ofEvent = model.entries.filter(({ purpose }) => purpose === 'event');
  return [...achieved.flat(), ...ofEvent.map(({ kind }) => `${kind} for an event`)];
}

test('the books hold through random histories', { timeout: RUNS * 60_000 }, async () => {
  const achieved = [];
  for (let run = 0; run < RUNS; run++) achieved.push(...(await play(SEED + run)));
  const rare = achievements.filter((name) => achieved.filter((done) => done === name).length < 2);
  expect(rare, 'each kind of step succeeds at least twice').toEqual([]);
});
