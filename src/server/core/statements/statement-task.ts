import { readStatement, type Statement } from './read-statement.ts';
import type { Layouts } from './statement-columns.ts';

export type StatementFile = { content: Uint8Array; layouts: Layouts };

export function run({ content, layouts }: StatementFile): Promise<Statement> {
  return readStatement(Buffer.from(content), layouts);
}
