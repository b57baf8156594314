import type { Instant } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** When the last backup of each kind was made, by any process. */
    backups: {
      kind: 'daily' | 'manual' | 'before-upgrade' | 'before-restore';
      madeAt: Instant;
      lostFiles: number;
    };
  }
}
