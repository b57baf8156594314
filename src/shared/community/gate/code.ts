import { asciiDigits } from '../../platform/text.ts';

/** Digits, because they are read aloud alike in every language. */
export const CODE_LENGTH = 6;

export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** The digits of a code, or of its beginning, as someone types it. Undefined for any other text. */
export function digitsOf(typed: string): string | undefined {
  const digits = asciiDigits(typed).replace(/[\s-]/g, '');
  return /^\d+$/.test(digits) ? digits : undefined;
}
