import type { LogCode } from '../../../shared/platform/catalogues.ts';
import type { Db } from '../../platform/db/tables.ts';

declare module '../../platform/feature.ts' {
  interface Feature {
    /** Entries that this reader may not see, whatever their permissions. */
    hiddenLogCodes?(db: Db, readerId: string): Promise<LogCode[]>;
    /** Entries that the server writes of its own accord. Any other that names no account came from the command line. */
    automaticLogCodes?: LogCode[];
  }
}
