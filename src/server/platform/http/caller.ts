import type { FastifyRequest } from 'fastify';
import type { RouteSpec } from '../../../shared/contract/route.ts';
import type { AnyRow } from '../db/database.ts';
import { fragment, rowsOf } from '../db/fragment.ts';
import type { Account, Db } from '../db/tables.ts';
import { digestOf } from '../ids.ts';
import type { Services } from '../services.ts';
import { readCookie } from './cookies.ts';
import { Problem } from './problem.ts';
import { viewerColumns } from './viewer.ts';

export interface Caller extends Account {
  sessionId: string;
  mustAgree: boolean;
  hasTwoStep: boolean;
  /** An admin who lacks the two-step log-in that the association requires. Their `role` reads as a member's. */
  mustSetUpTwoStep: boolean;
  /** Read in the same statement, since each trip to the database costs more than these columns. */
  settingsText: string;
  ownProfiles: AnyRow[];
}

const agreedToNewestTerms = fragment`(
  select 1 from agreements
  where agreements."accountId" = accounts.id and version = (select max(version) from terms)
)`;

const twoStepSince = fragment`(
  select "confirmedAt" from authenticators where authenticators."accountId" = accounts.id
)`;

/** Read afresh for every request, so that a removal or a change of role takes effect at once. */
export async function callerWithToken(db: Db, token: string): Promise<Caller | undefined> {
  const rows = await rowsOf<
    Account &
      AnyRow & { sessionId: string; settingsText: string; agreed: number | null; twoStepSince: string | null }
  >(
    db,
    fragment`select accounts.*, sessions.id as "sessionId", ${agreedToNewestTerms} as agreed, ${twoStepSince} as "twoStepSince",
        (select settings from association) as "settingsText", ${viewerColumns}
      from sessions join accounts on accounts.id = sessions."accountId"
      left join profiles on profiles."accountId" = accounts.id
      where "tokenDigest" = ${digestOf(token)} and "expiresAt" > ${new Date().toISOString()}
      order by profiles."createdAt"`,
  );
  const [row] = rows;
  if (!row) return undefined;
  const hasTwoStep = row.twoStepSince !== null;
  const mustSetUpTwoStep =
    row.role !== 'member' && !hasTwoStep && JSON.parse(row.settingsText).requireTwoStepOfAdmins === true;
  return Object.assign(row, {
    role: mustSetUpTwoStep ? 'member' : row.role,
    mustAgree: !row.agreed,
    ownProfiles: rows,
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
