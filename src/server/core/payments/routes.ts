import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import { findRow } from '../../platform/db/rows.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readToday } from '../association/queries.ts';
import { approvePayment, readPayment, rejectPayment } from './commands.ts';
import { bounceCheque, cancelPayment, correctRefund, refundPayment } from './corrections.ts';
import { decideOnce } from './idempotency.ts';
import { isOwnPayment } from './own-payments.ts';
import { readPaymentPage } from './payment-page.ts';
import { listOwnPayments, listPayments } from './queries.ts';
import { continueReceiptSeries, nextReceiptNumber } from './receipt-numbers.ts';
import { sendReceipt } from './receipts.ts';
import { totalsOf } from './totals.ts';

export function paymentsRoutes(route: Route, services: Services): void {
  const { db, features } = services;

  route('GET /api/admin/payments', ({ caller, query }) => listPayments(services, caller, query));

  route('GET /api/payments', async ({ caller }) => ({ items: await listOwnPayments(services, caller) }));

  route('GET /api/payments/{id}/receipt.pdf', async ({ caller, params, reply }) => {
    const payment = await readPayment(db, params.id);
    if (!caller.permissions.includes('payments.manage') && !(await isOwnPayment(db, caller, payment)))
      notFound();
    await services.throttle.spend('viewsByAccount', caller.id);
    return sendReceipt(features, reply, payment, 'attachment');
  });

  route('GET /api/receipts/{token}', async ({ params, reply }) => {
    const payment = (await findRow(db, 'payments', { receiptToken: params.token })) ?? notFound();
    await services.throttle.spend('viewsByReceipt', payment.id);
    return sendReceipt(features, reply, payment, 'inline');
  });

  route('GET /api/admin/payments/{id}', ({ caller, params }) => readPaymentPage(services, caller, params.id));
  route('POST /api/admin/payments/{id}/correct-refund', ({ caller, params, body }) =>
    decideOnce(services, caller, { correct: params.id, ...body }, (tx) =>
      correctRefund(tx, caller, params.id, body),
    ),
  );
  route('POST /api/admin/payments/{id}/bounce', ({ caller, params, body }) =>
    decideOnce(services, caller, { bounce: params.id, ...body }, (tx) =>
      bounceCheque(tx, caller, params.id, body),
    ),
  );

  route('GET /api/admin/receipt-series', async () => ({
    next: await nextReceiptNumber(db, financialYearOf(await readToday(db))),
  }));
  route('PUT /api/admin/receipt-series', ({ caller, body }) =>
    services.write(async (tx) => ({ next: await continueReceiptSeries(tx, caller, body.lastSerial) })),
  );

  route('GET /api/admin/payment-totals', ({ query }) => totalsOf(db, query.year));
  route('POST /api/admin/payments/{id}/approve', ({ caller, params, body }) =>
    decideOnce(services, caller, { approve: params.id, ...body }, (tx) =>
      approvePayment(tx, caller, params.id, body),
    ),
  );
  route('POST /api/admin/payments/{id}/reject', ({ caller, params, body }) =>
    decideOnce(services, caller, { reject: params.id, ...body }, (tx) =>
      rejectPayment(tx, caller, params.id, body.reason),
    ),
  );
  route('POST /api/admin/payments/{id}/refund', ({ caller, params, body }) =>
    decideOnce(services, caller, { refund: params.id, ...body }, (tx) =>
      refundPayment(tx, caller, params.id, body),
    ),
  );
  route('POST /api/admin/payments/{id}/cancel', ({ caller, params, body }) =>
    decideOnce(services, caller, { cancel: params.id, ...body }, (tx) =>
      cancelPayment(tx, caller, params.id, body.reason),
    ),
  );
}
