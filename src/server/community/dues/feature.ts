import { readSettings } from '../../core/association/queries.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import type { Feature } from '../../platform/feature.ts';
import { readClasses } from './classes.ts';
import { isOfHolders } from './covers.ts';
import { demo } from './demo.ts';
import { addDues } from './migrations.ts';
import { followMove, keepHouseholdClass, mergeDues } from './moves.ts';
import { duesPurpose } from './purpose.ts';
import { countPaidTwice, hasStanding } from './queries.ts';
import { duesRoutes } from './routes.ts';

const HUB = '/admin/manage/dues';

export const dues: Feature = {
  tables: ['duesClasses', 'duesFees', 'duesYears'],
  migrations: { '010-dues': addDues },
  routes: duesRoutes,
  paymentPurpose: duesPurpose,
  demo,
  async session(db) {
    const { hasDues } = await readSettings(db);
    return { account: { hasDues, ...(hasDues && { mayPay: true }) } };
  },
  async personalData({ db }, account) {
    const { id, householdId, confirmedAt } = await readPersonOfAccount(db, account.id);
    const duesYears = await db
      .selectFrom('duesYears')
      .innerJoin('duesClasses', 'duesClasses.id', 'classId')
      .select(['name as className', 'per', 'year', 'isLife', 'heldFrom', 'heldUntil'])
      .where(isOfHolders([id, (confirmedAt && householdId) ?? '']))
      .orderBy('year')
      .execute();
    return { duesYears };
  },
  mergeAccount: null,
  mergePerson: mergeDues,
  onPersonErasing: keepHouseholdClass,
  onPeopleMoved: followMove,
  hasStanding,
  async peopleInUse(db) {
    const rows = await db
      .selectFrom('duesYears')
      .innerJoin('payments', 'payments.subjectId', 'duesYears.subjectId')
      .select(['duesYears.personId as holder', 'payments.personId as payer'])
      .distinct()
      .execute();
    return rows.flatMap(({ holder, payer }) => holder ?? payer ?? []);
  },
  waiting: {
    permission: 'payments.manage',
    count: async ({ db }) => ({ toDo: [{ name: 'paidTwice', count: await countPaidTwice(db), path: HUB }] }),
  },
  checklist: [
    {
      name: 'dues',
      order: 45,
      permission: 'payments.manage',
      path: HUB,
      applies: async ({ db }) => (await readSettings(db)).hasDues,
      isDone: async ({ db }) => (await readClasses(db)).length > 0,
    },
  ],
};
