import { z } from 'zod';
import { optionalShortText } from './fields.ts';

export const tableQuery = z.object({
  q: optionalShortText.optional(),
  page: z.coerce.number<number>().int().min(1).max(1_000_000).optional(),
});

export interface TablePage<Row> {
  rows: Row[];
  page: number;
  pages: number;
  total: number;
}

export function tablePage<Row>(
  row: z.ZodType<Row>,
): z.ZodObject<{ [Key in keyof TablePage<Row>]: z.ZodType<TablePage<Row>[Key]> }> {
  return z.object({ rows: z.array(row), page: z.number(), pages: z.number(), total: z.number() });
}

/** The answer to an admin's decision: a prepared WhatsApp message to each person whom it affects. */
export const decision = z.object({ told: z.array(z.object({ name: z.string(), whatsAppUrl: z.string() })) });
export type Decision = z.infer<typeof decision>;

export const queueCounts = z.object({ waiting: z.number(), total: z.number() });

/** For the contract of `POST /api/admin/exports/<kind>`. */
export const exportRoute = {
  access: 'admin',
  body: z.object({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
  produces: 'application/octet-stream',
  queue: 'tasks',
} as const;
