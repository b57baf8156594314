import { type SqlBool, sql } from 'kysely';
import type { DuesRecord, Summary } from '../../../shared/community/dues/contract.ts';
import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import type { Payment } from '../../core/payments/tables.ts';
import type { Condition } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { readClasses, versionOfClass } from './classes.ts';
import { readClassless, readUnknownNames } from './classless.ts';
import { holderIdOf, isOfHolders } from './covers.ts';
import { isYearHeldTwice, readPaidTwice } from './paid-twice.ts';
import { byMember, readStandings, type Standing } from './standing.ts';
import { coverOf } from './subject.ts';
import { nameCover } from './years.ts';

async function readHoldersPaidTwice(db: Db, standings: Standing[]): Promise<Standing[]> {
  const ids = new Set((await readPaidTwice(db)).flat().map(holderIdOf));
  return standings.filter(({ holderId }) => ids.has(holderId));
}

/** For the overview, which reads nobody's standing unless something was paid twice. */
export async function countPaidTwice(db: Db): Promise<number> {
  if ((await readPaidTwice(db)).length === 0) return 0;
  return (await readHoldersPaidTwice(db, await readStandings(db, await readToday(db)))).length;
}

export async function readSummary(db: Db): Promise<Summary> {
  const [{ hasDues, owesArrears }, today] = [await readSettings(db), await readToday(db)];
  const [classes, standings] = [await readClasses(db), await readStandings(db, today)];
  const owing = standings.filter(({ status }) => status === 'owing');
  const { heads, adults } = await readClassless(db, today, standings);
  return {
    isOn: hasDues,
    owesArrears,
    thisYear: financialYearOf(today),
    good: standings.length - owing.length,
    owing: owing.length,
    owedPaise: owing.reduce((sum, { owedPaise }) => sum + owedPaise, 0),
    classes: classes.map((one) => ({
      ...one,
      votes: one.votes === 1,
      holders: standings.filter(({ classId }) => classId === one.id).length,
      version: versionOfClass(one),
    })),
    unknown: await readUnknownNames(db, classes),
    classless: { heads: heads.length, adults: adults.length },
    paidTwice: await readHoldersPaidTwice(db, standings),
  };
}

/** Today's, for these people's households. There is none while dues are switched off. */
export async function readShownStandings(db: Db, personIds: string[]): Promise<Standing[]> {
  return (await readSettings(db)).hasDues ? readStandings(db, await readToday(db), { personIds }) : [];
}

/** A person's own, and their household's. */
export async function readStandingsOf(db: Db, personId: string): Promise<Standing[]> {
  const standings = await readStandings(db, await readToday(db), { personIds: [personId] });
  return standings.filter(({ memberIds }) => memberIds.includes(personId));
}

/** For the register's filter. Any other value finds those who have no standing. */
export async function hasStanding(db: Db, value: string, today: string): Promise<Condition> {
  const statuses = { good: ['life', 'paid'], life: ['life'], owing: ['owing'] };
  const wanted = Object.entries(statuses).find(([name]) => name === value)?.[1];
  const people = [...byMember(await readStandings(db, today))];
  const ids = people.filter(([, { status }]) => wanted?.includes(status) ?? true).map(([id]) => id);
  // A large register has more ids than a statement may have parameters.
  const isListed = sql<SqlBool>`id in (${sql.join(['', ...ids].map((id) => sql.lit(id)))})`;
  return wanted ? isListed : sql`not (${isListed})`;
}

function stateOf({
  status,
  method,
}: Pick<Payment, 'status' | 'method'>): DuesRecord['payments'][number]['state'] {
  if (status === 'approved') return method === 'waiver' ? 'waived' : 'paid';
  return status === 'underReview' ? 'waiting' : 'ended';
}

export async function readRecord(db: Db, translator: Translator, standing: Standing): Promise<DuesRecord> {
  const rows = await db
    .selectFrom('duesYears')
    .innerJoin('payments', 'payments.subjectId', 'duesYears.subjectId')
    .selectAll('duesYears')
    .select(['payments.id as paymentId', 'payerName', 'amountPaise', 'status', 'method'])
    .where(isOfHolders([standing.holderId]))
    .orderBy('createdAt', 'desc')
    .orderBy('year')
    .execute();
  const twice = await readPaidTwice(db, [standing.holderId]);
  const payments = [...groupBy(rows, ({ paymentId }) => [paymentId])].flatMap(([id, own]) =>
    own.slice(0, 1).map((first) => {
      const [{ years, lifeClassId }, state] = [coverOf(own), stateOf(first)];
      const groups =
        state === 'ended'
          ? []
          : twice.filter((group) => group.some((row) => row.subjectId === first.subjectId));
      return {
        id,
        title: nameCover(translator, years, !!lifeClassId),
        payerName: first.payerName,
        amountPaise: first.amountPaise,
        state,
        isTwice: groups.length > 0,
        mayCarryForward: state === 'paid' && groups.some(isYearHeldTwice),
      };
    }),
  );
  return { ...standing, payments };
}
