import { z } from 'zod';

const valuesSchema = z.record(z.string(), z.union([z.string(), z.number()]));
export type Values = z.infer<typeof valuesSchema>;

export const problemSchema = z.object({
  status: z.number(),
  code: z.string(),
  title: z.string(),
  detail: z.string(),
  values: valuesSchema.optional(),
  errors: z
    .array(
      z.object({ field: z.string(), code: z.string(), message: z.string(), values: valuesSchema.optional() }),
    )
    .optional(),
});
export type ProblemBody = z.infer<typeof problemSchema>;
