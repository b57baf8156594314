import { daysOfFinancialYear, financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Demo } from '../../platform/demo.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readToday } from '../association/queries.ts';
import { addToCommittee } from '../committee/commands.ts';
import { addDemoMember } from '../membership/demo.ts';
import { bookChoices, listOwed } from '../payments/choices.ts';
import { isYearClosed } from '../payments/entries.ts';
import { payerOfPerson } from '../payments/payers.ts';
import { recordHandIn } from './hand-ins.ts';
import { listHoldings, totalOf } from './holdings.ts';

const logIn = {
  username: 'collector',
  name: 'Nitin Purohit',
  serial: 31,
  description: 'a volunteer who takes cash at the door',
};
const DOORS = 3;
const GIFT_PAISE = 25_100;

async function bankUntil(tx: Transaction, admin: Actor, handedOn: string): Promise<void> {
  if (await isYearClosed(tx.db, handedOn)) return;
  const holdings = await listHoldings(tx.db);
  for (const then of await listHoldings(tx.db, { until: handedOn })) {
    const now = holdings.find(({ id }) => id === then.id) ?? then;
    const part = (way: 'cashPaise' | 'chequePaise'): number => Math.max(0, Math.min(then[way], now[way]));
    const handIn = {
      cashPaise: part('cashPaise'),
      chequePaise: part('chequePaise'),
      handedOn,
      note: 'Paid into the bank',
    };
    if (totalOf(handIn) > 0) await recordHandIn(tx, admin, then.id, handIn);
  }
}

/** At households whose heads have no log-in, so that the demo's log-ins owe what their descriptions say. */
async function goRound(tx: Transaction, admin: Actor, receivedOn: string): Promise<void> {
  const heads = await tx.db
    .selectFrom('people')
    .innerJoin('households', 'households.headId', 'people.id')
    .select(['people.id', 'name', 'accountId'])
    .where('accountId', 'is', null)
    .where('deathRecordedAt', 'is', null)
    .orderBy('number')
    .limit(DOORS)
    .execute();
  for (const payer of heads.map(payerOfPerson)) {
    const owed = await listOwed(tx, translatorOf('en'), payer, 'committee');
    const due = owed.find(
      ({ isDue, isClaimed, amountPaise }) => (isDue && !isClaimed) || amountPaise === null,
    );
    if (!due) continue;
    const choice = { purpose: due.purpose, subject: due.subject, amountPaise: due.amountPaise ?? GIFT_PAISE };
    await bookChoices(tx, admin, payer, [choice], {
      originKey: null,
      method: 'cash',
      receivedOn,
      takenBy: logIn.name,
    });
  }
}

export const demo: Demo = {
  name: 'collecting',
  logIns: [logIn],
  async fill(tx, { admin }) {
    await addDemoMember(tx, admin, logIn);
    await addToCommittee(tx, admin, logIn.username, ['collector']);
  },
  async finish(tx, { admin }) {
    const today = await readToday(tx.db);
    await bankUntil(tx, admin, daysOfFinancialYear(financialYearOf(today) - 1).last);
    await bankUntil(tx, admin, new Date(Date.parse(today) - 7 * DAY).toISOString().slice(0, 10));
    await goRound(tx, admin, today);
  },
};
