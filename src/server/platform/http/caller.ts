import type { FastifyRequest } from 'fastify';
import type { Permission } from '../../../shared/platform/permissions.ts';
import type { RouteSpec } from '../../../shared/platform/route.ts';
import type { Db } from '../db/tables.ts';
import type { Feature } from '../feature.ts';
import type { Recipient } from '../mail/mail.ts';
import type { Services } from '../services.ts';

/** Whoever is signed in. The feature that keeps the accounts adds the rest of what is known of them. */
export interface Caller {
  id: string;
  permissions: Permission[];
}

/** All that the platform needs of accounts. */
export interface Auth {
  findCaller(services: Services, request: FastifyRequest): Promise<Caller | undefined>;
  /** Throws a `Problem` unless the caller may use the route. */
  authorise(route: RouteSpec, caller: Caller | undefined): void;
  holdersOf(db: Db, permission: Permission): Promise<Recipient[]>;
}

export function authOf({ features }: { features: Feature[] }): Auth {
  const auth = features.find((feature) => feature.auth)?.auth;
  if (!auth) throw new Error('No feature declares `auth`');
  return auth;
}
