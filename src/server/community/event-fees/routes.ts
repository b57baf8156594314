import type { Balance } from '../../../shared/community/event-fees/contract.ts';
import { decideOnce } from '../../core/payments/idempotency.ts';
import { readPersonOfAccount } from '../../core/people/queries.ts';
import { placeOfPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readEvent } from '../events/queries.ts';
import { balanceOf, sumOf } from './balances.ts';
import { isSwitchedOn, ownReplies } from './own-replies.ts';
import { keepFee, refundsOwed } from './refunds.ts';

export function eventFeesRoutes(route: Route, services: Services): void {
  const { db } = services;

  route('GET /api/calendar/events/{id}/fee', async ({ caller, params }) => {
    const event = await readEvent(db, params.id);
    if (!(await isSwitchedOn(db, event))) notFound();
    const replies = await ownReplies(db, (await readPersonOfAccount(db, caller.id)).id, event.id);
    const balances = await Promise.all(replies.map((reply) => balanceOf(db, event, reply)));
    const total = (name: Exclude<keyof Balance, 'replyIds'>): number =>
      sumOf(balances, (balance) => balance[name]);
    return {
      replyIds: replies.map(({ id }) => id),
      owedPaise: total('owedPaise'),
      claimedPaise: total('claimedPaise'),
      paidPaise: total('paidPaise'),
      refundablePaise: total('refundablePaise'),
      keptPaise: total('keptPaise'),
    };
  });

  route('GET /api/admin/event-refunds', async ({ query }) => {
    const owed = await refundsOwed(db, query.payment).execute();
    owed.sort(
      (one, other) => one.title.localeCompare(other.title) || one.payerName.localeCompare(other.payerName),
    );
    const { page, pages, start, end } = placeOfPage(owed.length, query.page);
    const totalPaise = sumOf(owed, ({ amountPaise }) => amountPaise);
    return { page, pages, total: owed.length, totalPaise, rows: owed.slice(start, end) };
  });

  route('POST /api/admin/event-refunds/{id}/keep', ({ caller, params, body }) =>
    decideOnce(services, caller, { keep: params.id, ...body }, (tx) => keepFee(tx, caller, params.id, body)),
  );
}
