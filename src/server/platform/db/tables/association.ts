import type { Instant, Json } from './values.ts';

export interface AssociationTables {
  association: {
    id: 1;
    settings: Json;
    qrFile: string | null;
    logoFile: string | null;
    origin: 'setup' | 'demo';
    createdAt: Instant;
  };
  terms: { version: number; privacyNotice: string; termsOfUse: string; publishedAt: Instant };
  counters: { name: string; value: number };
  /** When the last backup of each kind was made, by any process. */
  backups: {
    kind: 'daily' | 'manual' | 'before-upgrade' | 'before-restore';
    madeAt: Instant;
    lostFiles: number;
  };
  looseFiles: { key: string; since: Instant };
  jobs: { name: string; nextRunAt: Instant };
  throttles: { key: string; points: number; expire: number | null };
}
