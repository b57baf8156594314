import { z } from 'zod';
import type { ErrorCode } from './catalogues.ts';
import { parseDate } from './dates.ts';
import { languageCodes } from './languages.ts';
import { limits } from './limits.ts';
import { parsePhone } from './phone.ts';
import { asciiDigits, oneLine, paiseOf, parseNumber, storable } from './text.ts';

// A failed check carries a code from the catalogue, which is worded when it is shown.

export const id = z.string().regex(/^[\w-]{1,64}$/);

export const optionalShortText = z.string().overwrite(oneLine).max(limits.shortText);

export function optionalLongText(max: number = limits.longText): z.ZodString {
  return z.string().overwrite(storable).trim().max(max);
}

export function shortText(required: ErrorCode = 'answerRequired'): z.ZodString {
  return z.string(required).overwrite(oneLine).min(1, required).max(limits.shortText);
}

export function longText(required: ErrorCode = 'answerRequired', max: number = limits.longText): z.ZodString {
  return z.string(required).overwrite(storable).trim().min(1, required).max(max);
}

/** A transform that keeps what `read` makes of the input, and fails with the code when that is nothing. */
export function readWith<In, Out>(
  read: (input: In) => Out | undefined,
  invalid: ErrorCode,
): (input: In, context: z.RefinementCtx) => Out {
  return (input, context) => {
    const value = read(input);
    if (value !== undefined) return value;
    context.addIssue({ code: 'custom', message: invalid });
    return z.NEVER;
  };
}

const STRAY_DOT = /^\.|\.\.|\.@/;
const TOP_LEVEL_DOMAIN = /\.([a-z]{2,}|xn--[a-z\d-]+)$/i;

/** The HTML standard's rule, without the stray dots and bare host names that it lets through. */
export function isEmail(text: string): boolean {
  return z.regexes.html5Email.test(text) && !STRAY_DOT.test(text) && TOP_LEVEL_DOMAIN.test(text);
}

/** What may name an account. Older accounts have addresses that `isEmail` refuses. */
export function isEmailOrPhone(text: string): boolean {
  return isEmail(text) || z.regexes.email.test(text) || parsePhone(text) !== undefined;
}

export function email(
  required: ErrorCode = 'emailRequired',
  invalid: ErrorCode = 'emailInvalid',
): z.ZodString {
  return shortText(required).toLowerCase().refine(isEmail, invalid);
}

export const optionalEmail = optionalShortText
  .toLowerCase()
  .refine((text) => text === '' || isEmail(text), 'emailInvalid');

export function phone(required: ErrorCode = 'phoneRequired'): z.ZodType<string, string> {
  return shortText(required).transform(readWith(parsePhone, 'phoneInvalid'));
}

export const optionalPhone = optionalShortText.transform(
  readWith((text) => (text === '' ? '' : parsePhone(text)), 'phoneInvalid'),
);

/** A number from a program, or text as a person types it. */
export function typedNumber(
  isAllowed: (value: number) => boolean,
  invalid: ErrorCode,
  parse: (text: string) => number | undefined = parseNumber,
): z.ZodType<number, number | string> {
  const read = (input: number | string): number | undefined => {
    const value = typeof input === 'number' ? input : parse(input);
    return value !== undefined && isAllowed(value) ? value : undefined;
  };
  return z.union([z.number(), optionalShortText], invalid).transform(readWith(read, invalid));
}

export function isWholeBetween(least: number, most: number): (value: number) => boolean {
  return (value) => Number.isInteger(value) && value >= least && value <= most;
}

export const username = shortText('usernameRequired')
  .overwrite(asciiDigits)
  .toLowerCase()
  .regex(/^[a-z0-9]{1,14}$/, 'usernameInvalid');

/** Passwords are never trimmed or otherwise changed. */
export function password(required: ErrorCode): z.ZodString {
  return z.string(required).min(1, required).max(limits.password);
}

export const token = z.string('linkInvalid').regex(/^[\w-]{1,100}$/, 'linkInvalid');

export const reason = z.object({ reason: longText('reasonRequired') });

export const version = z
  .string()
  .max(64)
  .optional()
  .describe(
    'The version that this edit began from. If the record has changed since, the answer is 409 `editConflict`.',
  );

export const cursor = z.string().max(8000).optional();

export function paise(
  least: number,
  invalid: ErrorCode,
  most = 10_000_000,
): z.ZodType<number, number | string> {
  return typedNumber(isWholeBetween(least, most), invalid, paiseOf).describe(
    'A number is paise. Text is rupees, as a person types them.',
  );
}

export const date = shortText('dateInvalid')
  .transform(readWith(parseDate, 'dateInvalid'))
  .describe('YYYY-MM-DD');

export const language = z.enum(languageCodes, 'choiceRequired');
export const inLanguage = z.object({ language: language.optional() });
