import { STATUS_CODES } from 'node:http';
import { hasTitle } from '../../../shared/platform/catalogues.ts';
import type { ProblemBody } from '../../../shared/platform/problem.ts';
import { inEnglish } from '../../../shared/platform/translator.ts';
import type { Problem } from './problem.ts';

export function detailOf({ code, values }: Pick<Problem, 'code' | 'values'>): string {
  return inEnglish(`errors.${code}`, values);
}

export function bodyOf(problem: Problem): ProblemBody {
  const { status, code, values, errors } = problem;
  return {
    status,
    code,
    title: hasTitle(code) ? inEnglish(`errorTitles.${code}`) : (STATUS_CODES[status] ?? ''),
    detail: detailOf(problem),
    values,
    errors: errors?.map((error) => ({ ...error, message: detailOf(error) })),
  };
}
