import { STATUS_CODES } from 'node:http';
import { type ErrorCode, hasTitle } from '../../../shared/platform/catalogues.ts';
import type { ProblemBody, Values } from '../../../shared/platform/problem.ts';
import { inEnglish } from '../../../shared/platform/translator.ts';
import type { Problem } from './problem.ts';

/** For a problem, a field's error, or a remark in an import's report, where the code is plain text. */
export function detailOf({ code, values }: { code: string; values?: Values | undefined }): string {
  return inEnglish(`errors.${code as ErrorCode}`, values);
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
