import { upiLink } from '../../../shared/rules/upi.ts';
import type { Account } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { imageKey } from '../association/commands.ts';
import { type Association, readAssociation } from '../association/queries.ts';
import { decide } from '../notices/decide.ts';
import { claimPayment, decidePayment } from './commands.ts';
import { listPayments } from './queries.ts';

/** The note is the username, which helps a treasurer whose bank prints it. */
function linkFor({ settings }: Association, payer: Account): string | null {
  if (!settings.upiId) return null;
  return upiLink({
    upiId: settings.upiId,
    payee: settings.name,
    paise: settings.feePaise,
    note: payer.username,
  });
}

export function paymentsRoutes(route: Route, services: Services): void {
  const { db, write, files } = services;

  route('GET /api/fee', async ({ caller }) => {
    const association = await readAssociation(db);
    const { settings, qrFile } = association;
    // The address changes with the code, so that an open page never keeps showing an old one.
    const edition = qrFile ?? `${settings.feePaise}-${settings.upiId}`;
    return {
      amountPaise: settings.feePaise,
      payee: settings.name,
      upiId: settings.upiId || null,
      upiLink: settings.offerUpiApp ? linkFor(association, caller) : null,
      qrImage: qrFile || settings.upiId ? `/api/fee/qr?v=${edition}` : null,
    };
  });

  route('GET /api/fee/qr', async ({ caller }) => {
    const association = await readAssociation(db);
    // An uploaded code wins, since a bank's may be signed.
    if (association.qrFile) return (await files.read(imageKey(association.qrFile))) ?? notFound();
    const { default: qrcode } = await import('qrcode');
    return qrcode.toBuffer(linkFor(association, caller) ?? notFound(), { scale: 10 });
  });

  route('POST /api/payments', ({ caller, body, query }) =>
    write((tx) => claimPayment(tx, caller, body, query.as)),
  );

  route('GET /api/admin/payments', ({ query }) => listPayments(db, query));

  route('POST /api/admin/payments/{id}/approve', ({ caller, params }) =>
    decide(services, (tx) => decidePayment(tx, caller, params.id, { status: 'approved' })),
  );

  route('POST /api/admin/payments/{id}/reject', ({ caller, params, body }) =>
    decide(services, (tx) =>
      decidePayment(tx, caller, params.id, { status: 'rejected', reason: body.reason }),
    ),
  );
}
