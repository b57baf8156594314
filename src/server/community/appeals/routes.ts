import { readAssociation } from '../../core/association/queries.ts';
import { describeWayToPay, drawQr } from '../../core/paying/upi.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readAppeal, readAppealFund, readMembersFund, requireOpen } from './appeal.ts';
import { claimAsMember, claimAsVisitor, readClaimState } from './claims.ts';

/** The note of a visitor's transfer. Some banks refuse one that is not in Latin letters. */
const VISITORS_NOTE = 'Donation';

export function appealsRoutes(route: Route, services: Services): void {
  const { db, throttle } = services;

  route('GET /api/funds/{id}', async ({ caller, params }) => {
    const fund = await readMembersFund(db, caller, params.id);
    return { ...fund, isClosed: !!fund.isClosed };
  });
  route('POST /api/funds/{id}/upi', async ({ caller, params, body }) => {
    requireOpen(await readMembersFund(db, caller, params.id));
    const transfer = { paise: body.amountPaise, note: caller.username };
    return describeWayToPay(await readAssociation(db), transfer, '/api/pay/qr');
  });
  route('POST /api/funds/{id}/claims', ({ caller, params, body }) =>
    claimAsMember(services, caller, params.id, body),
  );

  route('GET /api/appeals/{id}', ({ params }) => readAppeal(services, params.id));
  route('POST /api/appeals/{id}/upi', async ({ params, body: { amountPaise } }) => {
    requireOpen(await readAppealFund(db, params.id));
    const transfer = { paise: amountPaise, note: VISITORS_NOTE };
    const query = { amountPaise: String(amountPaise), isForeign: 'false' };
    return describeWayToPay(await readAssociation(db), transfer, `/api/appeals/${params.id}/qr`, query);
  });
  route('GET /api/appeals/{id}/qr', async ({ params, query, request }) => {
    requireOpen(await readAppealFund(db, params.id));
    await throttle.spend('appealQrByAddress', request.ip);
    return drawQr(services, await readAssociation(db), { paise: query.amountPaise, note: VISITORS_NOTE });
  });
  route('POST /api/appeals/{id}/claims', async ({ params, body, request }) => ({
    token: await claimAsVisitor(services, request.ip, params.id, body),
  }));
  route('GET /api/appeal-claims/{token}', ({ params }) => readClaimState(db, params.token));
}
