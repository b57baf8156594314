export {};

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** Numbers alone, so that a marriage still counts when its profiles are erased. */
    closings: { number: number; partnerNumber: number | null; outcome: 'engaged' | 'married' };
  }
}
