import type { MailCode } from '../../../shared/platform/catalogues.ts';
import type { Db } from '../../platform/db/tables.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** Mails that this reader may not see in the queue, whatever their permissions. */
    hiddenMailCodes?(db: Db, readerId: string): Promise<MailCode[]>;
  }
}
