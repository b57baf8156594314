import DataLoader from 'dataloader';
import type { FastifyRequest } from 'fastify';
import type { RouteSpec } from '../../../shared/platform/route.ts';
import type { AnyRow } from '../db/database.ts';
import { fragment, joined, padded, rowsOf } from '../db/fragment.ts';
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

type CallerRow = Account &
  AnyRow & { sessionId: string; settingsText: string; agreed: number | null; twoStepSince: string | null };

/** From the rows of one sign-in, which has one for each of the account's profiles. */
function callerOf(rows: CallerRow[]): Caller | undefined {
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

async function readCallers(db: Db, tokens: readonly string[]): Promise<(Caller | undefined)[]> {
  const digests = tokens.map(digestOf);
  const rows = await rowsOf<CallerRow>(
    db,
    fragment`select accounts.*, sessions.id as "sessionId", "tokenDigest", ${agreedToNewestTerms} as agreed,
        ${twoStepSince} as "twoStepSince", (select settings from association) as "settingsText", ${viewerColumns}
      from sessions join accounts on accounts.id = sessions."accountId"
      left join profiles on profiles."accountId" = accounts.id
      where "tokenDigest" in (${joined(digests.length > 1 ? padded(digests) : digests)})
        and "expiresAt" > ${new Date().toISOString()}
      order by profiles."createdAt"`,
  );
  const callers = new Map<string, Caller | undefined>();
  for (const digest of new Set(digests))
    callers.set(digest, callerOf(rows.filter((row) => row.tokenDigest === digest)));
  return digests.map((digest) => callers.get(digest));
}

const loaders = new WeakMap<Db, DataLoader<string, Caller | undefined>>();

/**
 * Read afresh for every request, so that a removal or a change of role takes effect at once.
 * Requests that arrive together share one statement, and nothing is kept from it.
 */
export function callerWithToken(db: Db, token: string): Promise<Caller | undefined> {
  const loader =
    loaders.get(db) ??
    new DataLoader((tokens: readonly string[]) => readCallers(db, tokens), {
      cache: false,
      maxBatchSize: 32,
      batchScheduleFn: setImmediate,
    });
  loaders.set(db, loader);
  return loader.load(token);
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
