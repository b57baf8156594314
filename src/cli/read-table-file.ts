import { readFile, stat } from 'node:fs/promises';
import { causeOf, OperatorError } from '../server/platform/operator-error.ts';
import { limits, MEGABYTE } from '../shared/platform/limits.ts';

export async function readTableFile(path: string): Promise<Buffer> {
  const unreadable = (error: unknown): never => {
    throw new OperatorError('terminal.fileUnreadable', { path, cause: causeOf(error) });
  };
  const { size } = await stat(path).catch(unreadable);
  if (size > limits.tableMegabytes * MEGABYTE)
    throw new OperatorError('errors.fileTooLarge', { limit: limits.tableMegabytes });
  return readFile(path).catch(unreadable);
}
