import type { z } from 'zod';
import { isErrorCode } from '../../../shared/platform/catalogues.ts';
import type { FieldError } from './problem.ts';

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
