import { type Expression, expressionBuilder, type SqlBool } from 'kysely';

export type Condition = Expression<SqlBool>;

const eb = expressionBuilder();

/** True for an empty list. */
export const allOf: (conditions: readonly Condition[]) => Condition = eb.and;

/** False for an empty list. */
export const anyOf: (conditions: readonly Condition[]) => Condition = eb.or;

/** The same condition, hidden from the query planner, which would otherwise choose a poor index for it. */
export function rowByRow(condition: Condition): Condition {
  return eb.case().when(condition).then(eb.lit(true)).else(eb.lit(false)).end();
}
