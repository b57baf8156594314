import { upiLink } from '../../../shared/core/association/upi.ts';
import type { Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Decision } from '../../../shared/platform/admin-tables.ts';
import { differsByGender, feeFor } from '../../matrimony/fee/fee.ts';
import type { Account } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { imageKey } from '../association/commands.ts';
import { type Association, readAssociation } from '../association/queries.ts';
import { commitDecision } from '../inbox/decision.ts';
import { cancelPayment, refundPayment } from './bookkeeping.ts';
import { approvePayment, claimPayment, readPayment, rejectPayment } from './commands.ts';
import { listOwnPayments, listPayments } from './queries.ts';
import { drawReceipt } from './receipts.ts';
import { findPayers, recordPayment } from './recording.ts';
import { findRepeated, requestKeyOf } from './repeats.ts';
import { totalsOf } from './totals.ts';

/** The note is the username, which helps a treasurer whose bank prints it. */
function linkFor({ settings }: Association, payer: Account, gender: Gender | undefined): string | null {
  if (!settings.upiId) return null;
  return upiLink({
    upiId: settings.upiId,
    payee: settings.name,
    paise: feeFor(settings, gender),
    note: payer.username,
  });
}

export function paymentsRoutes(route: Route, services: Services): void {
  const { db, write, files } = services;

  function decideOnce<Request extends { requestId?: string | undefined }>(
    caller: Account,
    request: Request,
    act: (tx: Transaction, requestKey: string | null) => Promise<void>,
  ): Promise<Decision> {
    const requestKey = requestKeyOf(caller, request);
    return commitDecision(
      services,
      async (tx) => (await findRepeated(tx.db, requestKey)) ?? act(tx, requestKey),
    );
  }

  route('GET /api/fee', async ({ caller, query: { gender } }) => {
    const association = await readAssociation(db);
    const { settings, qrFile } = association;
    // The address changes with the code, so that an open page never keeps showing an old one.
    const edition =
      qrFile ?? `${feeFor(settings, gender)}-${settings.upiId}${gender ? `&gender=${gender}` : ''}`;
    return {
      amountPaise: feeFor(settings, gender),
      byGender: differsByGender(settings)
        ? { Male: feeFor(settings, 'Male'), Female: feeFor(settings, 'Female') }
        : null,
      payee: settings.name,
      upiId: settings.upiId || null,
      upiLink: settings.offerUpiApp ? linkFor(association, caller, gender) : null,
      qrImage: qrFile || settings.upiId ? `/api/fee/qr?v=${edition}` : null,
    };
  });

  route('GET /api/fee/qr', async ({ caller, query }) => {
    const association = await readAssociation(db);
    // An uploaded code wins, since a bank's may be signed.
    if (association.qrFile) return (await files.read(imageKey(association.qrFile))) ?? notFound();
    const { default: qrcode } = await import('qrcode');
    return qrcode.toBuffer(linkFor(association, caller, query.gender) ?? notFound(), { scale: 10 });
  });

  route('POST /api/payments', ({ caller, body, query }) =>
    write((tx) => claimPayment(tx, caller, body, query.as)),
  );

  route('GET /api/admin/payments', ({ query }) => listPayments(db, query));

  route('GET /api/payments', async ({ caller }) => ({ items: await listOwnPayments(db, caller.id) }));

  route('GET /api/payments/{id}/receipt.pdf', async ({ caller, params, reply }) => {
    const payment = await readPayment(db, params.id);
    if (payment.accountId !== caller.id && caller.role === 'member') notFound();
    await services.throttle.spend('profileOpenedByAccount', caller.id);
    const pdf = await drawReceipt(caller.id, payment);
    reply.header(
      'content-disposition',
      `attachment; filename="receipt-${payment.receiptNumber?.replace('/', '-')}.pdf"`,
    );
    return pdf;
  });

  route('GET /api/admin/payers', async ({ query }) => ({ items: await findPayers(db, query.q) }));
  route('GET /api/admin/payment-totals', ({ query }) => totalsOf(db, query.year));
  route('POST /api/admin/payments', ({ caller, body }) =>
    decideOnce(caller, body, (tx, requestKey) => recordPayment(tx, caller, body, requestKey)),
  );
  route('POST /api/admin/payments/{id}/approve', ({ caller, params, body }) =>
    decideOnce(caller, { approve: params.id, ...body }, (tx, requestKey) =>
      approvePayment(tx, caller, params.id, { ...body, requestKey }),
    ),
  );
  route('POST /api/admin/payments/{id}/reject', ({ caller, params, body }) =>
    decideOnce(caller, { reject: params.id, ...body }, (tx, requestKey) =>
      rejectPayment(tx, caller, params.id, body.reason, requestKey),
    ),
  );
  route('POST /api/admin/payments/{id}/refund', ({ caller, params, body }) =>
    decideOnce(caller, { refund: params.id, ...body }, (tx, requestKey) =>
      refundPayment(tx, caller, params.id, body, requestKey),
    ),
  );
  route('POST /api/admin/payments/{id}/cancel', ({ caller, params, body }) =>
    decideOnce(caller, { cancel: params.id, ...body }, (tx, requestKey) =>
      cancelPayment(tx, caller, params.id, body.reason, requestKey),
    ),
  );
}
