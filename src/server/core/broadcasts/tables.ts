import type { Channel } from '../../../shared/core/broadcasts/topics.ts';
import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Instant, Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** A message to every member that is not yet wholly queued. */
    broadcasts: {
      id: string;
      topic: string;
      code: MailCode;
      path: string;
      valuesByLanguage: Json;
      /** Accounts are taken in the order of their ids, and this was the last. */
      queuedUpTo: string;
      createdAt: Instant;
    };
    /** Without a row, the topic's default holds. */
    broadcastChoices: { accountId: string; topic: string; channel: Channel; isWanted: 0 | 1 };
    /** One row, which signs every unsubscribe link. */
    unsubscribeKeys: { id: number; secret: string };
  }
}
