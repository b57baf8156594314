import { z } from 'zod';

export const financialYear = z.coerce
  .number<number>()
  .int()
  .min(1900)
  .max(9000)
  .describe('The year in whose April it began');
