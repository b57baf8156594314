import type { FastifyRequest } from 'fastify';
import { permissionsOf } from '../../../shared/platform/permissions.ts';
import type { RouteSpec } from '../../../shared/platform/route.ts';
import { compiledOnce } from '../../platform/db/compiled-once.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Auth, Caller } from '../../platform/http/caller.ts';
import { readCookie } from '../../platform/http/cookies.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { firstReleaseRole, holdersOf, rolesOf } from './roles.ts';
import type { Account } from './tables.ts';

declare module '../../platform/http/caller.ts' {
  interface Caller extends Account {
    sessionId: string;
    mustAgree: boolean;
    hasTwoStep: boolean;
    /** The association requires two-step log-in of its committee. Until they have it, their roles read as none. */
    mustSetUpTwoStep: boolean;
  }
}

const readSession = compiledOnce((db, { digest, now }: { digest: string; now: string }) =>
  db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.accountId')
    .selectAll('accounts')
    .select(({ selectFrom }) => [
      'sessions.id as sessionId',
      selectFrom('agreements')
        .select('version')
        .whereRef('agreements.accountId', '=', 'accounts.id')
        .where('version', '=', (eb) => eb.selectFrom('terms').select(eb.fn.max('version').as('newest')))
        .as('agreedVersion'),
      selectFrom('authenticators')
        .select('confirmedAt')
        .whereRef('authenticators.accountId', '=', 'accounts.id')
        .as('twoStepSince'),
      selectFrom('association').select('settings').as('settings'),
    ])
    .where('tokenDigest', '=', digest)
    .where('expiresAt', '>', now),
);

/** Read afresh for every request, so that a removal or a change of role takes effect at once. */
export async function callerWithToken(db: Db, token: string): Promise<Caller | undefined> {
  const [row] = await readSession(db, { digest: digestOf(token), now: new Date().toISOString() });
  if (!row) return undefined;
  const { agreedVersion, twoStepSince, settings, ...account } = row;
  const hasTwoStep = twoStepSince !== null;
  const mustSetUpTwoStep =
    rolesOf(account).length > 0 &&
    !hasTwoStep &&
    JSON.parse(settings ?? '{}').requireTwoStepOfAdmins === true;
  const roles = mustSetUpTwoStep ? '' : account.roles;
  const permissions = permissionsOf(rolesOf({ roles }));
  return { ...account, roles, permissions, mustAgree: agreedVersion === null, hasTwoStep, mustSetUpTwoStep };
}

async function findCaller({ db, config }: Services, request: FastifyRequest): Promise<Caller | undefined> {
  const token = readCookie(config, request, 'session');
  return token ? callerWithToken(db, token) : undefined;
}

function refusalOf(caller: Caller): Problem {
  if (caller.mustSetUpTwoStep) return new Problem(403, 'twoStepNeeded');
  if (caller.permissions.length === 0) return new Problem(403, 'notAdmin');
  return new Problem(403, firstReleaseRole(caller).paymentsOnly ? 'paymentsOnly' : 'outsideYourRoles');
}

function authorise(route: RouteSpec, caller: Caller | undefined): void {
  if (route.access === 'public') return;
  if (!caller) throw new Problem(401, 'notSignedIn');
  if (route.access === 'account') return;
  if (route.permission && !caller.permissions.includes(route.permission)) throw refusalOf(caller);
  if (caller.status !== 'member') throw new Problem(403, 'notMember');
  if (caller.mustAgree && !route.beforeAgreement) throw new Problem(403, 'agreementNeeded');
}

export const auth: Auth = { findCaller, authorise, holdersOf };
