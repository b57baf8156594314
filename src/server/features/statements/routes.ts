import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { decide } from '../notices/decide.ts';
import { presentPayments } from '../payments/queries.ts';
import { approveMatched, attachCredit, readStatementApart, recordMatches } from './reconcile.ts';

const UNMATCHED_SHOWN = 2000;

export function statementsRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('POST /api/admin/statements', async ({ caller, upload }) => {
    const statement = await upload(readStatementApart);
    const { matches, waiting } = await write((tx) => recordMatches(tx, caller, statement));
    const rows = await presentPayments(
      db,
      waiting.map(({ payment }) => payment),
    );
    return {
      from: statement.from,
      to: statement.to,
      creditCount: matches.length,
      claims: waiting.map(({ verdict, credit }, index) => ({
        payment: rows[index] ?? notFound(),
        verdict,
        credit,
      })),
      unmatched: matches
        .filter(({ leftPaise }) => leftPaise > 0)
        .map(({ credit, leftPaise }) => ({ ...credit, leftPaise }))
        .sort((one, other) => other.date.localeCompare(one.date))
        .slice(0, UNMATCHED_SHOWN),
    };
  });

  route('PUT /api/admin/payments/{id}/credit', ({ caller, params, body }) =>
    write((tx) => attachCredit(tx, caller, params.id, body)),
  );
  route('POST /api/admin/payment-approvals', ({ caller, body }) =>
    decide(services, (tx) => approveMatched(tx, caller, body.ids)),
  );
}
