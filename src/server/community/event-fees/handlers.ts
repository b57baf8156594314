import type { Db } from '../../platform/db/tables.ts';
import type { Reply } from '../events/tables.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** Tells apart one account's replies to an event that the feature runs. Only that account sees it. */
    nameOwnReply?(db: Db, reply: Reply): Promise<string | undefined>;
  }
}
