import type { Instant, Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    association: {
      id: 1;
      settings: Json;
      qrFile: string | null;
      logoFile: string | null;
      origin: 'setup' | 'demo';
      createdAt: Instant;
    };
  }
}
