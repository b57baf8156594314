import type { Instant } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    terms: { version: number; privacyNotice: string; termsOfUse: string; publishedAt: Instant };
    agreements: { accountId: string; version: number; agreedAt: Instant };
  }
}
