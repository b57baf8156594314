import type { FastifyRequest } from 'fastify';
import type { RouteSpec } from '../../../shared/contract/route.ts';
import { fragment, rowsOf } from '../db/fragment.ts';
import type { Account, Db } from '../db/tables.ts';
import { digestOf } from '../ids.ts';
import type { Services } from '../services.ts';
import { readCookie } from './cookies.ts';
import { Problem } from './problem.ts';

export interface Caller extends Account {
  sessionId: string;
  mustAgree: boolean;
  hasTwoStep: boolean;
  /** An admin who lacks the two-step log-in that the association requires. Their `role` reads as a member's. */
  mustSetUpTwoStep: boolean;
}

const agreedToNewestTerms = fragment`(
  select 1 from agreements
  where agreements."accountId" = accounts.id and version = (select max(version) from terms)
)`;

const twoStepSince = fragment`(
  select "confirmedAt" from authenticators where authenticators."accountId" = accounts.id
)`;

async function isTwoStepRequired(db: Db): Promise<boolean> {
  const { settings } = await db.selectFrom('association').select('settings').executeTakeFirstOrThrow();
  return JSON.parse(settings).requireTwoStepOfAdmins === true;
}

/** Read afresh for every request, so that a removal or a change of role takes effect at once. */
export async function callerWithToken(db: Db, token: string): Promise<Caller | undefined> {
  const [row] = await rowsOf<
    Account & { sessionId: string; agreed: number | null; twoStepSince: string | null }
  >(
    db,
    fragment`select accounts.*, sessions.id as "sessionId", ${agreedToNewestTerms} as agreed, ${twoStepSince} as "twoStepSince"
      from sessions join accounts on accounts.id = sessions."accountId"
      where "tokenDigest" = ${digestOf(token)} and "expiresAt" > ${new Date().toISOString()}`,
  );
  if (!row) return undefined;
  const hasTwoStep = row.twoStepSince !== null;
  const mustSetUpTwoStep = row.role !== 'member' && !hasTwoStep && (await isTwoStepRequired(db));
  return Object.assign(row, {
    role: mustSetUpTwoStep ? 'member' : row.role,
    mustAgree: !row.agreed,
    hasTwoStep,
    mustSetUpTwoStep,
  });
}

export async function findCaller(
  { db, config }: Services,
  request: FastifyRequest,
): Promise<Caller | undefined> {
  const token = readCookie(config, request, 'session');
  return token ? callerWithToken(db, token) : undefined;
}

export function authorise(route: RouteSpec, caller: Caller | undefined): void {
  if (route.access === 'public') return;
  if (!caller) throw new Problem(401, 'notSignedIn');
  if (route.access === 'account') return;
  if (
    route.access === 'admin' &&
    caller.role !== 'admin' &&
    !(route.forTreasurers && caller.role === 'treasurer')
  ) {
    if (caller.role === 'treasurer') throw new Problem(403, 'paymentsOnly');
    throw new Problem(403, caller.mustSetUpTwoStep ? 'twoStepNeeded' : 'notAdmin');
  }
  if (caller.status !== 'member') throw new Problem(403, 'notMember');
  if (caller.mustAgree && !route.beforeAgreement) throw new Problem(403, 'agreementNeeded');
}
