import type { Statement } from './read-statement.ts';
import { readStatement } from './read-statement.ts';
import type { Layouts } from './statement-columns.ts';

export function run({ content, layouts }: { content: Uint8Array; layouts: Layouts }): Promise<Statement> {
  return readStatement(Buffer.from(content), layouts);
}
