import type { z } from 'zod';
import { accountsContract } from './accounts.ts';
import { adminsContract } from './admins.ts';
import { associationContract } from './association.ts';
import { backupsContract } from './backups.ts';
import { browsingContract } from './browsing.ts';
import { erasureContract } from './erasure.ts';
import { familiesContract } from './families.ts';
import { interestsContract } from './interests.ts';
import { logsContract } from './logs.ts';
import { mailContract } from './mail.ts';
import { matchingContract } from './matching.ts';
import { membershipContract } from './membership.ts';
import { noticesContract } from './notices.ts';
import { overviewContract } from './overview.ts';
import { paymentsContract } from './payments.ts';
import { printContract } from './print.ts';
import { profilesContract } from './profiles.ts';
import { rollContract } from './roll.ts';
import { safetyContract } from './safety.ts';
import { securityContract } from './security.ts';
import { setupContract } from './setup.ts';
import { statementsContract } from './statements.ts';
import { systemContract } from './system.ts';
import { termsContract } from './terms.ts';

/** Every route. The server validates by it, the browser is typed by it, and OpenAPI is made from it. */
export const contract = {
  ...systemContract,
  ...setupContract,
  ...associationContract,
  ...termsContract,
  ...accountsContract,
  ...membershipContract,
  ...adminsContract,
  ...noticesContract,
  ...paymentsContract,
  ...profilesContract,
  ...browsingContract,
  ...statementsContract,
  ...rollContract,
  ...printContract,
  ...matchingContract,
  ...interestsContract,
  ...safetyContract,
  ...familiesContract,
  ...erasureContract,
  ...overviewContract,
  ...logsContract,
  ...mailContract,
  ...securityContract,
  ...backupsContract,
};

export type Api = typeof contract;
export type RouteKey = keyof Api;

type Part = 'query' | 'body' | 'response';

/** A part of a route as it is sent. */
export type Sent<Key extends RouteKey, Name extends Part> =
  Api[Key] extends Record<Name, infer Schema extends z.ZodType> ? z.input<Schema> : undefined;

/** A part of a route once it has been checked. */
export type Checked<Key extends RouteKey, Name extends Part> =
  Api[Key] extends Record<Name, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;
