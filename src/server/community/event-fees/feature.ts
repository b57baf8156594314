import { sql } from 'kysely';
import { readSettings } from '../../core/association/queries.ts';
import { paymentsOfAccount } from '../../core/payments/own-payments.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { addFeeRefunds } from './migrations.ts';
import { eventFeePurpose } from './purpose.ts';
import { followCancellation, followReply, refundsOwed } from './refunds.ts';
import { eventFeesRoutes } from './routes.ts';

/** An association whose events are all free shows no place to pay. */
async function chargesFees(db: Db): Promise<boolean> {
  const { hasEvents } = await readSettings(db);
  const charging = db
    .selectFrom('events')
    .select('id')
    .where(sql`"adultFeePaise" + "childFeePaise" + "guestFeePaise"`, '>', 0)
    .$if(!hasEvents, (events) => events.where('kind', 'is not', null));
  return !!(await charging.limit(1).executeTakeFirst());
}

export const eventFees: Feature = {
  tables: ['feeRefunds'],
  migrations: { '012-event-fees': addFeeRefunds },
  routes: eventFeesRoutes,
  paymentPurpose: eventFeePurpose,
  onReplyChanged: followReply,
  onEventCancelled: followCancellation,
  demo,
  session: async (db) => ((await chargesFees(db)) ? { account: { mayPay: true } } : {}),
  stillTrue: {
    eventFeeKept: async (db, { values }) =>
      !!(await findRow(db, 'feeRefunds', { paymentId: String(values.paymentId) }))?.keptPaise,
  },
  waiting: {
    permission: 'payments.manage',
    count: async ({ db }) => ({
      toDo: [
        {
          name: 'eventRefunds',
          count: await countOf(refundsOwed(db)),
          path: '/admin/manage/payments/refunds',
        },
      ],
    }),
  },
  async personalData({ db }, account) {
    const paid = paymentsOfAccount(db, account.id).clearSelect().select('id');
    return {
      feeRefunds: await db.selectFrom('feeRefunds').selectAll().where('paymentId', 'in', paid).execute(),
    };
  },
  mergeAccount: null,
  mergePerson: null,
};
