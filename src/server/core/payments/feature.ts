import { countOf } from '../../platform/db/paging.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { paymentsSheet } from './export.ts';
import { addLedger } from './ledger-migration.ts';
import { changePayments } from './migrations.ts';
import { personalData } from './personal-data.ts';
import { countReversed, listsAccount } from './queries.ts';
import { paymentsRoutes } from './routes.ts';
import { paymentRules } from './still-true.ts';

export const payments: Feature = {
  tables: ['payments', 'ledgerEntries', 'skippedReceipts', 'closedYears'],
  personalData,
  mergePerson: (tx, from, to) => updateRows(tx.db, 'payments', { personId: from.id }, { personId: to.id }),
  // The books stay, but no link opens the receipts of someone who has gone.
  onAccountErasing: (tx, _actor, { id }) =>
    updateRows(tx.db, 'payments', { accountId: id }, { receiptToken: null }),
  onPersonErasing: (tx, { id }) => updateRows(tx.db, 'payments', { personId: id }, { receiptToken: null }),
  mergeAccount: (tx, fromId, toId) =>
    tx.db.updateTable('payments').set({ accountId: toId }).where('accountId', '=', fromId).execute(),
  migrations: { '002-payments': changePayments, '009-ledger': addLedger },
  routes: paymentsRoutes,
  listsAccount,
  stillTrue: paymentRules,
  waiting: {
    permission: 'payments.manage',
    async count({ db }) {
      const claims = await countOf(db.selectFrom('payments').where('status', '=', 'underReview'));
      const reversed = await countReversed(db);
      const paid = db.selectFrom('payments').where('status', '=', 'approved').where('method', '!=', 'free');
      return {
        toDo: [
          { name: 'payments', count: claims, path: '/admin/manage/payments?status=underReview' },
          { name: 'reversed', count: reversed, path: '/admin/manage/payments?status=reversed' },
        ],
        payments: { waiting: claims + reversed, total: await countOf(paid) },
      };
    },
  },
  exports: { payments: paymentsSheet },
};
