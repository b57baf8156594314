import { wordYears } from '../../../shared/community/dues/years.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { isAdultOn, peopleSeenBy } from '../../core/people/policy.ts';
import type { Db, Instant } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Message } from '../../platform/mail/mail.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readStandings, type Standing } from '../dues/standing.ts';
import { isOwing, sumOwed } from './arrears.ts';

export interface Adult {
  id: string;
  householdId: string | null;
  headId: string | null;
  name: string;
  phone: string | null;
  accountId: string | null;
  email: string | null;
  /** The address of an account whose invitation is not used yet. */
  rollEmail: string | null;
  unjoinedSince: Instant | null;
  language: Language | null;
}

/** A household that owes. Someone who has none is one by themselves. */
export interface Family {
  debts: Standing[];
  /** Those who could be told: the head, then those who owe, then the rest. */
  adults: Adult[];
  isClaimed: boolean;
  mailedAt: Instant | undefined;
}

async function readAdults(db: Db): Promise<Adult[]> {
  const today = await readToday(db);
  return peopleSeenBy(db, { as: 'committee' }, today)
    .leftJoin('accounts', (join) =>
      join.onRef('accounts.id', '=', 'person.accountId').on('accounts.status', '=', 'member'),
    )
    .select(['person.id', 'person.householdId', 'headId', 'person.name', 'person.phone'])
    .select(['accounts.id as accountId', 'accounts.email', 'rollEmail', 'unjoinedSince', 'language'])
    .where('person.confirmedAt', 'is not', null)
    .where('deathRecordedAt', 'is', null)
    .where('leftAt', 'is', null)
    .where('person.id', 'in', db.selectFrom('people').select('id').where(isAdultOn(today)))
    .orderBy('person.id')
    .execute();
}

export async function readFamilies(db: Db): Promise<Family[]> {
  if (!(await readSettings(db)).hasDues) throw new Problem(409, 'remindersNeedDues');
  const standings = await readStandings(db, await readToday(db));
  const adultsOf = groupBy(await readAdults(db), ({ householdId, id }) => [householdId ?? id]);
  const reminders = await db.selectFrom('duesReminders').select(['personId', 'mailedAt']).execute();
  const mailedAt = new Map(reminders.map((one) => [one.personId, one.mailedAt]));

  return [...groupBy(standings, ({ householdId, personId }) => [householdId ?? personId])].flatMap(
    ([key, all]) => {
      const debts = all.filter(isOwing);
      if (debts.length === 0) return [];
      const rankOf = ({ id, headId }: Adult): number =>
        id === headId ? 0 : debts.some(({ personId }) => personId === id) ? 1 : 2;
      return {
        debts,
        adults: (adultsOf.get(key) ?? []).sort((one, other) => rankOf(one) - rankOf(other)),
        isClaimed: all.some(({ isClaimed }) => isClaimed),
        mailedAt: debts
          .flatMap(({ personId }) => mailedAt.get(personId) ?? [])
          .sort()
          .at(-1),
      };
    },
  );
}

/** Its years read alike in every language, since a home page words it anew each time. */
export function reminderOf({ debts }: Family): Message & { values: { amount: string; years: string } } {
  const years = [...new Set(debts.flatMap(({ owedYears }) => owedYears))].sort();
  return {
    code: 'duesReminder',
    values: {
      amount: formatRupees(sumOwed(debts)),
      years: wordYears(years, ({ from, to }) => `${from} – ${to}`),
    },
    path: '/pay',
  };
}

export async function noteReminded(
  tx: Transaction,
  { debts }: Family,
  how: 'mailedAt' | 'whatsAppAt',
): Promise<void> {
  const when = { [how]: tx.now };
  await tx.db
    .insertInto('duesReminders')
    .values([...new Set(debts.map(({ personId }) => personId))].map((personId) => ({ personId, ...when })))
    .onConflict((conflict) => conflict.column('personId').doUpdateSet(when))
    .execute();
  tx.markStale('arrears');
}
