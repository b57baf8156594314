import { DUES } from '../../../shared/community/dues/choices.ts';
import { financialYearOf, nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { readToday } from '../../core/association/queries.ts';
import { bookChoices, claimChoices } from '../../core/payments/choices.ts';
import { payerOfPerson } from '../../core/payments/payers.ts';
import { updatePerson } from '../../core/people/commands.ts';
import { readPerson, readPersonOfAccount } from '../../core/people/queries.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import type { Demo } from '../../platform/demo.ts';
import { newId } from '../../platform/ids.ts';
import { seededRandom } from '../../platform/seeded-random.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readStandings } from './standing.ts';
import { subjectOf } from './subject.ts';

const [OLD_FEE, FEE, LIFE_FEE] = [40_000, 50_000, 510_000];

async function addClasses({ db }: Transaction, thisYear: number): Promise<void> {
  const [annual, life] = [newId(), newId()];
  await insertRow(db, 'duesClasses', { id: annual, name: 'Annual', term: 'yearly', per: 'person', votes: 1 });
  await insertRow(db, 'duesClasses', { id: life, name: 'Life', term: 'life', per: 'person', votes: 1 });
  await insertRow(db, 'duesFees', { classId: annual, fromYear: thisYear - 3, feePaise: OLD_FEE });
  await insertRow(db, 'duesFees', { classId: annual, fromYear: thisYear, feePaise: FEE });
  await insertRow(db, 'duesFees', { classId: life, fromYear: thisYear - 3, feePaise: LIFE_FEE });
}

export const demo: Demo = {
  name: 'dues',
  after: ['households'],
  settings: { hasDues: true, owesArrears: true },
  async fill(tx, { admin }) {
    const [random, today] = [seededRandom(1961), await readToday(tx.db)];
    const thisYear = financialYearOf(today);
    await addClasses(tx, thisYear);
    // The log-in `member` paid last year, and has this year to pay.
    const member = await readPersonOfAccount(
      tx.db,
      (await findRow(tx.db, 'accounts', { username: 'member' }))?.id ?? '',
    );
    await updatePerson(tx, member.id, { memberClass: 'Annual', paidUpTo: nameOfFinancialYear(thisYear - 2) });

    const owing = (await readStandings(tx.db, today)).filter(({ status }) => status === 'owing');
    owing.sort((one, other) => one.name.localeCompare(other.name));
    let hasClaim = false;
    for (const { holderId, personId, owedYears } of owing) {
      const payer = payerOfPerson(await readPerson(tx.db, personId));
      for (const year of owedYears) {
        const subject = subjectOf({ holderId, years: [year], lifeClassId: '' });
        const choices = [{ purpose: DUES, subject, amountPaise: year < thisYear ? OLD_FEE : FEE }];
        if (personId === member.id ? year === thisYear : random.chance(0.3)) break;
        const reference = `6${random.between(10_000, 99_999)}${random.between(100_000, 999_999)}`;
        if (year === thisYear && !hasClaim) {
          await claimChoices(tx, null, payer, choices, { originKey: null, reference });
          hasClaim = true;
          break;
        }
        const recently = fromNow(-random.between(1, 240) * DAY).slice(0, 10);
        const day = year < thisYear ? `${year}-0${random.between(4, 9)}-${random.between(10, 28)}` : recently;
        const receivedOn = financialYearOf(day) === year ? day : today;
        const way = random.chance(0.5)
          ? ({ method: 'upi', reference } as const)
          : ({ method: 'cash' } as const);
        await bookChoices(tx, admin, payer, choices, { ...way, receivedOn, originKey: null });
      }
    }
  },
};
