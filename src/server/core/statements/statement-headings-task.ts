import type { StatementHeadings } from '../../../shared/core/statements/contract.ts';
import type { Layouts } from './statement-columns.ts';
import { readHeadings } from './statement-headings.ts';

export function run({
  content,
  layouts,
}: {
  content: Uint8Array;
  layouts: Layouts;
}): Promise<StatementHeadings> {
  return readHeadings(Buffer.from(content), layouts);
}
