import type { Sheet } from './sheet.ts';
import { writeTable } from './write-table.ts';

export async function run({ format, headings, rows }: Sheet & { format: 'csv' | 'xlsx' }): Promise<Buffer> {
  return writeTable(format, headings, rows);
}
