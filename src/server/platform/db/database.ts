import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Db } from './tables.ts';

export interface LimiterOptions {
  keyPrefix: string;
  points: number;
  /** In seconds. */
  duration: number;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  dialect: 'sqlite' | 'postgres';
  db: Db;
  /** Writes run one at a time on both databases, so a rule that is checked inside one holds when it commits. */
  transact<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Sends a message to the listener of every process on this database, this one included. */
  broadcast(message: string): Promise<void>;
  /** `onGap` is called when messages may have been missed. */
  listen(onMessage: (message: string) => void, onGap: () => void): Promise<void>;
  limiter(options: LimiterOptions): RateLimiterAbstract;
  /** Removes the copies of deleted rows that the database keeps beside its tables, where it can. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
