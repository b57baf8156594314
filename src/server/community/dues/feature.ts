import { readSettings } from '../../core/association/queries.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { addDues } from './migrations.ts';
import { duesPurpose } from './purpose.ts';

export const dues: Feature = {
  tables: ['duesClasses', 'duesFees', 'duesYears'],
  migrations: { '010-dues': addDues },
  paymentPurpose: duesPurpose,
  async session(db) {
    const { hasDues } = await readSettings(db);
    return { account: { hasDues, ...(hasDues && { mayPay: true }) } };
  },
  personalData: null,
  mergeAccount: null,
  mergePerson: (tx, from, to) => updateRows(tx.db, 'duesYears', { personId: from.id }, { personId: to.id }),
};
