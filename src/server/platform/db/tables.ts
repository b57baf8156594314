import type { Generated, Kysely, Selectable } from 'kysely';
import type { LogCode, MailCode } from '../../../shared/platform/catalogues.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import type { MailStatus } from '../../../shared/platform/mail-statuses.ts';

/** ISO 8601 in UTC, which sorts as text. */
export type Instant = string;
export type Json = string;

/** A message is erased with whatever it mentions. A feature with a further such column adds it here. */
export interface Mentions {
  aboutAccountId: string | null;
  actorId: string | null;
}

interface Message extends Mentions {
  id: string;
  code: MailCode;
  values: Json;
  createdAt: Instant;
}

/** The platform's own tables. Each feature adds its tables to this interface, in its tables.ts. */
export interface Tables {
  counters: { name: string; value: number };
  /** Stored files that may have lost their row, for the sweep to check. */
  looseFiles: { key: string; since: Instant };
  jobs: { name: string; nextRunAt: Instant };
  throttles: { key: string; points: number; expire: number | null };
  logEntries: {
    id: Generated<number>;
    actorId: string | null;
    username: string | null;
    accountId: string | null;
    code: LogCode;
    values: Json;
    searchKey: string;
    createdAt: Instant;
    clearedAt: Instant | null;
  };
  notices: Message & { accountId: string };
  mails: Message & {
    /** Null for a last mail to an erased account. Such a mail is deleted once it is dealt with. */
    accountId: string | null;
    recipient: string;
    recipientName: string;
    language: Language | null;
    /** May hold a one-time token, so it is wiped once the mail is sent. */
    path: string | null;
    status: MailStatus;
    /** Its priority, as `rankOf` gives it. */
    priority: Generated<number>;
    attempts: number;
    lastError: string | null;
    nextAttemptAt: Instant;
  };
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
