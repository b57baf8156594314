import type { Sheet } from '../../platform/spreadsheets/sheet.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';

export async function run({ format, headings, rows }: Sheet & { format: 'csv' | 'xlsx' }): Promise<Buffer> {
  return writeTable(format, headings, rows);
}
