import type { FastifyRequest } from 'fastify';
import { permissionsOf } from '../../../shared/platform/permissions.ts';
import type { RouteSpec } from '../../../shared/platform/route.ts';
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

/** Read afresh for every request, so that a removal or a change of role takes effect at once. */
export async function callerWithToken(db: Db, token: string): Promise<Caller | undefined> {
  const row = await db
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
    .where('tokenDigest', '=', digestOf(token))
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst();
  if (!row) return undefined;
  const { agreedVersion, twoStepSince, settings, ...account } = row;
  const hasTwoStep = twoStepSince !== null;
  const mustSetUpTwoStep =
    account.role !== 'member' && !hasTwoStep && JSON.parse(settings ?? '{}').requireTwoStepOfAdmins === true;
  return {
    ...account,
    role: mustSetUpTwoStep ? 'member' : account.role,
    mustAgree: agreedVersion === null,
    hasTwoStep,
    mustSetUpTwoStep,
  };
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
  if (route.permission && !permissionsOf([caller.role]).includes(route.permission)) {
    if (caller.role === 'treasurer') throw new Problem(403, 'paymentsOnly');
    throw new Problem(403, caller.mustSetUpTwoStep ? 'twoStepNeeded' : 'notAdmin');
  }
  if (caller.status !== 'member') throw new Problem(403, 'notMember');
  if (caller.mustAgree && !route.beforeAgreement) throw new Problem(403, 'agreementNeeded');
}
