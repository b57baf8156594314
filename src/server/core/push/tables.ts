import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Instant, Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** One row: the VAPID pair. */
    pushKeys: { id: number; publicKey: string; privateKey: string };
    /** Its id is its sign-in's, and it is deleted with that. */
    pushSubscriptions: {
      id: string;
      endpoint: string;
      publicKey: string;
      authKey: string;
      createdAt: Instant;
    };
    /** What waits to be sent to one browser. */
    pushes: {
      id: string;
      subscriptionId: string;
      /** A person's own message has a notice, and goes when that is dismissed or erased. A broadcast has a topic. */
      noticeId: string | null;
      topic: string | null;
      code: MailCode;
      values: Json;
      path: string;
      /** See `ranks`. */
      rank: number;
      attempts: number;
      dueAt: Instant;
      createdAt: Instant;
    };
  }
}
