import { daysOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { listRows, updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { followPayment } from './follow-payments.ts';
import { listHoldings, readHeldPaise, totalOf } from './holdings.ts';
import { addHoldings } from './migrations.ts';
import { collectingRoutes } from './routes.ts';

export const collecting: Feature = {
  tables: ['holdingEntries'],
  migrations: { '010-collecting': addHoldings },
  async personalData({ db }, { id }) {
    const entries = await listRows(db, 'holdingEntries', { collectorId: id });
    return { moneyCollected: entries.map(({ collectorId, requestKey, ...entry }) => entry) };
  },
  mergeAccount: (tx, fromId, toId) =>
    updateRows(tx.db, 'holdingEntries', { collectorId: fromId }, { collectorId: toId }),
  mergePerson: null,
  routes: collectingRoutes,
  onPaymentDecided: followPayment,
  waiting: {
    permission: 'payments.collect',
    count: async ({ db }, caller) => ({ heldPaise: await readHeldPaise(db, caller) }),
  },
  async auditSummary(db, { say }, year) {
    const holdings = await listHoldings(db, { until: daysOfFinancialYear(year).last });
    const lines = holdings.map((holding) => ({ label: holding.name, amountPaise: totalOf(holding) }));
    return [
      { title: say('collecting.atYearEnd'), lines: lines.filter(({ amountPaise }) => amountPaise !== 0) },
    ];
  },
  demo,
};
