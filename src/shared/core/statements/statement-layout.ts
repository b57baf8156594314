/** What a column of a statement can be picked as, in the order of the picker. */
export const statementFields = [
  'date',
  'narration',
  'credit',
  'debit',
  'amount',
  'side',
  'reference',
  'status',
  'balance',
] as const;
export type StatementField = (typeof statementFields)[number];

/** Columns are counted from 0. */
export type PickedColumns = Partial<Record<StatementField, number | undefined>>;
