import { type ExpressionBuilder, expressionBuilder } from 'kysely';
import type { Tables } from '../../platform/db/tables.ts';

/** Builds expressions for any query that reads `profiles`. */
export const eb: ExpressionBuilder<Tables, 'profiles'> = expressionBuilder();
