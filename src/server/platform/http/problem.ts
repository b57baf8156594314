import { STATUS_CODES } from 'node:http';
import type { z } from 'zod';
import { type ErrorCode, hasTitle, isErrorCode } from '../../../shared/platform/catalogues.ts';
import type { ProblemBody, Values } from '../../../shared/platform/problem.ts';
import { inEnglish } from '../../../shared/platform/translator.ts';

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
    super(inEnglish(`errors.${code}`, values));
  }

  toBody(): ProblemBody {
    return {
      status: this.status,
      code: this.code,
      title: hasTitle(this.code) ? inEnglish(`errorTitles.${this.code}`) : (STATUS_CODES[this.status] ?? ''),
      detail: this.message,
      values: this.values,
      errors: this.errors?.map((error) => ({
        ...error,
        message: inEnglish(`errors.${error.code}`, error.values),
      })),
    };
  }
}

export function invalid(errors: FieldError[], code: ErrorCode = 'validation'): Problem {
  return new Problem(400, code, undefined, errors);
}

/** Also the answer for what exists but may not be seen. */
export function notFound(): never {
  throw new Problem(404, 'notFound');
}

function fieldErrorOf(issue: z.core.$ZodIssue): FieldError {
  const field = issue.path.map(String).join('.');
  if (issue.code !== 'too_big')
    return { field, code: isErrorCode(issue.message) ? issue.message : 'valueInvalid' };
  return {
    field,
    code: issue.origin === 'string' ? 'tooLong' : 'tooMany',
    values: { limit: Number(issue.maximum) },
  };
}

/** The first thing that is wrong with each field. */
export function fieldErrorsOf(error: z.ZodError): FieldError[] {
  return error.issues
    .map(fieldErrorOf)
    .filter(({ field }, index, all) => all.findIndex((other) => other.field === field) === index);
}
