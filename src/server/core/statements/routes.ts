import { FIRST_PURPOSE } from '../../../shared/core/payments/statuses.ts';
import type { StatementReview } from '../../../shared/core/statements/contract.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readTranslator } from '../association/queries.ts';
import { commitDecision } from '../inbox/decision.ts';
import { presentBooked } from '../payments/booked.ts';
import { requestKeyOf } from '../payments/idempotency.ts';
import { presentPayments } from '../payments/queries.ts';
import { bookCredit, listSettledIds, readBookablePaise } from './booking.ts';
import { approveMatched, attachCredit, recordMatches } from './commands.ts';
import { saveLayout } from './layouts.ts';
import type { Credit } from './read-statement.ts';
import type { Match, Reconciliation } from './reconcile.ts';
import { readSuggester } from './suggestions.ts';
import { runHeadingsTask, runStatementTask } from './tasks.ts';
import { CREDITS_SHOWN, listUnclaimed } from './unclaimed.ts';

async function presentClaims(
  services: Services,
  reader: Account,
  claims: Reconciliation['waiting'],
): Promise<StatementReview['claims']> {
  const rows = await presentPayments(
    services,
    reader,
    claims.map(({ payment }) => payment),
  );
  return claims.map(({ verdict, credit }, index) => ({
    payment: rows[index] ?? notFound(),
    verdict,
    credit,
  }));
}

function latestOf<Shown extends Credit>(credits: Shown[]): Shown[] {
  return credits.sort((one, other) => other.date.localeCompare(one.date)).slice(0, CREDITS_SHOWN);
}

function isBooked({ payments, leftPaise }: Match): boolean {
  return leftPaise === 0 && payments.length > 0 && payments.every(({ receiptNumber }) => receiptNumber);
}

export function statementsRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('POST /api/admin/statements', async ({ caller, query, upload }) => {
    const purpose = query.purpose ? undefined : FIRST_PURPOSE;
    const translator = await readTranslator(db, caller);
    // The register is read while the task reads the file.
    const [statement, suggest] = await upload((content) =>
      Promise.all([runStatementTask(db, content), query.purpose && readSuggester(services, translator)]),
    );
    const { matches, waiting, flagged } = await write((tx) => recordMatches(tx, caller, statement, purpose));
    const credits = matches.map(({ credit, leftPaise }) => ({ ...credit, leftPaise }));
    return {
      // The response schema drops the statement's own rows.
      ...statement,
      ...(suggest && (await listUnclaimed(db, suggest, matches))),
      closedYears: (await db.selectFrom('closedYears').select('year').execute()).map(({ year }) => year),
      creditCount: matches.length,
      bookedCount: matches.filter(isBooked).length,
      claims: await presentClaims(services, caller, waiting),
      flagged: await presentClaims(services, caller, flagged),
      unmatched: latestOf(credits.filter(({ leftPaise }) => leftPaise > 0)),
      notReceived: latestOf(
        credits.flatMap(({ doubt, ...credit }) =>
          doubt && doubt !== 'unbalanced' ? [{ ...credit, doubt }] : [],
        ),
      ),
    };
  });

  route('POST /api/admin/credit-bookings', async ({ caller, body }) => {
    const payments = await write((tx) => bookCredit(tx, caller, body, requestKeyOf(caller, body)));
    return {
      ...(await presentBooked(services, payments, body.payerPhone)),
      leftPaise: await readBookablePaise(db, body.credit),
      settledIds: await listSettledIds(db, payments),
    };
  });

  route('POST /api/admin/statement-headings', ({ upload }) =>
    upload((content) => runHeadingsTask(db, content)),
  );
  route('PUT /api/admin/statement-layout', ({ caller, body }) => write((tx) => saveLayout(tx, caller, body)));
  route('PUT /api/admin/payments/{id}/credit', ({ caller, params, body }) =>
    write((tx) => attachCredit(tx, caller, params.id, body)),
  );
  route('POST /api/admin/payment-approvals', async ({ caller, body }) => {
    const requestKey = requestKeyOf(caller, { requestId: body.requestId });
    let counts = { approved: 0, inClosedYear: 0 };
    const decision = await commitDecision(
      services,
      async (tx) => {
        counts = await approveMatched(tx, caller, body.ids, requestKey);
      },
      { oneForEachPerson: true },
    );
    return { ...decision, ...counts };
  });
}
