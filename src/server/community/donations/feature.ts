import { updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { auditSheets, auditSummary } from './audit.ts';
import { checkOtherCash } from './cash-limit.ts';
import { demo } from './demo.ts';
import { addDonations } from './migrations.ts';
import { donationsOfAccount, forgetAccount, forgetPerson, forgetRejected } from './personal-data.ts';
import { donationPurpose } from './purpose.ts';
import { donationsRoutes } from './routes.ts';
import { taxSettingErrors } from './tax-wording.ts';

export const donations: Feature = {
  tables: ['funds', 'donations'],
  migrations: { '010-donations': addDonations },
  routes: donationsRoutes,
  paymentPurpose: donationPurpose,
  onPaymentBooking: checkOtherCash,
  auditSheets,
  auditSummary,
  settingErrors: taxSettingErrors,
  personalData: async ({ db }, { id }) => ({ donations: await donationsOfAccount(db, id) }),
  mergeAccount: null,
  mergePerson: (tx, from, to) => updateRows(tx.db, 'donations', { personId: from.id }, { personId: to.id }),
  onAccountErasing: (tx, _actor, { id }) => forgetAccount(tx, id),
  onAccountLeaving: forgetPerson,
  onPersonErasing: forgetPerson,
  purge: forgetRejected,
  demo,
};
