// It loads no messages, so that a task which only reads a file starts in half the time. `problem-body.ts` words it.

import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import type { Values } from '../../../shared/platform/problem.ts';

export interface FieldError {
  field: string;
  code: ErrorCode;
  values?: Values;
}

/** A refusal that the caller can understand. Throwing one inside a write rolls it back. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    readonly values?: Values,
    readonly errors?: FieldError[],
  ) {
    super(code);
  }
}

export function invalid(errors: FieldError[], code: ErrorCode = 'validation'): Problem {
  return new Problem(400, code, undefined, errors);
}

/** Also the answer for what exists but may not be seen. */
export function notFound(): never {
  throw new Problem(404, 'notFound');
}
