import type { Generated } from 'kysely';
import type { MailStatus } from '../../../../shared/matrimony/profiles/stages.ts';
import type { LogCode, MailCode } from '../../../../shared/platform/catalogues.ts';
import type { Language } from '../../../../shared/platform/languages.ts';
import type { Instant, Json } from './values.ts';

/** A message is erased with anyone, or any profile, that it mentions. */
interface Message {
  id: string;
  aboutAccountId: string | null;
  actorId: string | null;
  profileId: string | null;
  code: MailCode;
  values: Json;
  createdAt: Instant;
}

export interface MessageTables {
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
    attempts: number;
    lastError: string | null;
    nextAttemptAt: Instant;
  };
}
