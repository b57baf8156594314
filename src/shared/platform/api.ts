import type { z } from 'zod';
import { accountsContract } from '../core/accounts/contract.ts';
import { securityContract } from '../core/accounts/security-contract.ts';
import { associationContract } from '../core/association/contract.ts';
import { adminsContract } from '../core/committee/contract.ts';
import { noticesContract } from '../core/inbox/contract.ts';
import { logsContract } from '../core/logs/contract.ts';
import { mailContract } from '../core/mail/contract.ts';
import { membershipContract } from '../core/membership/contract.ts';
import { paymentsContract } from '../core/payments/contract.ts';
import { rollContract } from '../core/roll/contract.ts';
import { setupContract } from '../core/setup/contract.ts';
import { statementsContract } from '../core/statements/contract.ts';
import { termsContract } from '../core/terms/contract.ts';
import { printContract } from '../matrimony/booklet/contract.ts';
import { browsingContract } from '../matrimony/browsing/contract.ts';
import { interestsContract } from '../matrimony/interests/contract.ts';
import { matchingContract } from '../matrimony/matching/contract.ts';
import { familiesContract } from '../matrimony/profile-options/contract.ts';
import { profilesContract } from '../matrimony/profiles/contract.ts';
import { safetyContract } from '../matrimony/safety/contract.ts';
import { backupsContract } from '../upkeep/backups/contract.ts';
import { erasureContract } from '../upkeep/erasure/contract.ts';
import { overviewContract } from '../upkeep/overview/contract.ts';
import { systemContract } from './common/contract.ts';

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
