import { RateLimiterRes } from 'rate-limiter-flexible';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { declared } from '../../../shared/platform/declared.ts';
import type { Database } from '../db/database.ts';
import { digestOf } from '../ids.ts';
import { Problem } from './problem.ts';

/** Limits by address leave room for a hall of 300 people who each make a few mistakes. */
const allowances = {
  wrongPasswordFromOnePlace: { points: 10, minutes: 15 },
  wrongPasswordFromAnywhere: { points: 100, minutes: 60 },
  wrongCodeByAccount: { points: 10, minutes: 60 },
  failedLogInByAddress: { points: 1500, minutes: 15 },
  registrationByAddress: { points: 1000, minutes: 60 },
  linkMailByAccount: { points: 5, minutes: 60 },
  linkByAddress: { points: 1000, minutes: 60 },
  uploadByAccount: { points: 60, minutes: 60 },
  viewsByAccount: { points: 300, minutes: 60 },
  watermarkByAccount: { points: 1200, minutes: 60 },
  ...declared('allowances'),
  downloadByAccount: { points: 10, minutes: 60 },
} as const;

export type Allowance = keyof typeof allowances;

export interface Throttle {
  /** Counts one use, and refuses it with 429 when none is left. */
  spend(allowance: Allowance, key: string): Promise<void>;
  /** Refuses in the same way, and counts nothing. */
  check(allowance: Allowance, key: string): Promise<void>;
  /** Gives a use back, for allowances that count only failures. */
  refund(allowance: Allowance, key: string): Promise<void>;
}

function tooManyTries({ msBeforeNext }: RateLimiterRes): Problem {
  return new Problem(429, 'tooManyTries', { minutes: Math.ceil(msBeforeNext / MINUTE) });
}

export function createThrottle(database: Database, isOn: boolean): Throttle {
  const limiters = new Map(
    Object.entries(isOn ? allowances : {}).map(([name, { points, minutes }]) => [
      name,
      database.limiter({ keyPrefix: name, points, duration: minutes * 60 }),
    ]),
  );
  return {
    async spend(allowance, key) {
      try {
        await limiters.get(allowance)?.consume(digestOf(key));
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        throw tooManyTries(refusal);
      }
    },
    async check(allowance, key) {
      const used = await limiters.get(allowance)?.get(digestOf(key));
      if (used && used.remainingPoints === 0 && used.msBeforeNext > 0) throw tooManyTries(used);
    },
    async refund(allowance, key) {
      await limiters.get(allowance)?.reward(digestOf(key));
    },
  };
}
