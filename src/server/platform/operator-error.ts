import type { Values } from '../../shared/platform/problem.ts';
import { inEnglish, type Translator } from '../../shared/platform/translator.ts';
import { Problem } from './http/problem.ts';
import { detailOf } from './http/problem-body.ts';

type Key = Parameters<Translator['say']>[0];

/** Something that whoever runs the server can put right. It is printed without a stack. */
export class OperatorError extends Error {
  constructor(key: Key, values?: Values, furtherLines: string[] = []) {
    super([inEnglish(key, values), ...furtherLines].join('\n'));
  }
}

/** An error in one line. Node hides the reason for a failed connection in `cause`, or in a list. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof Problem) return detailOf(error);
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return [error.message, inner && causeOf(inner)].filter(Boolean).join(': ');
}
