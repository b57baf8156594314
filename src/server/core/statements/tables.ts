import type { Json } from '../../platform/db/tables.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** References that a statement showed as taken back, each as a digest. */
    bankReversals: { referenceKey: string; date: string };
    /** The columns that were picked for a statement with these headings. */
    statementLayouts: { headingsKey: string; columns: Json };
  }
}
