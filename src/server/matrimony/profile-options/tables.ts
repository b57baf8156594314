export {};

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** Engagements and marriages. It holds profile numbers alone, so that a marriage still counts when its profiles are erased. */
    closings: { number: number; partnerNumber: number | null; outcome: 'engaged' | 'married' };
  }
}
