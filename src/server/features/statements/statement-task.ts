import type { Statement } from './read-statement.ts';
import { readStatement } from './read-statement.ts';

export function run(content: Uint8Array): Promise<Statement> {
  return readStatement(Buffer.from(content));
}
