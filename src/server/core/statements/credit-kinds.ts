import type { NotIncome } from '../../../shared/core/statements/cautions.ts';
import { asciiDigits } from '../../../shared/platform/text.ts';

/** Its narration holds the payer's name and note, which may say anything. */
const TRANSFER = /\b(?:upi|imps|neft|rtgs)|@/i;
const CHEQUE = /\b(?:chq|cheque|clg|clearing|cts|micr)\b/i;
const TAX_REFUND = /\b(?:itd? ?tax|income tax|it) ref(?:und)?\b/i;

const NOT_INCOME: [NotIncome, RegExp][] = [
  ['cash', /\b(?:cash|csh|cashdep|cdm)\b|नकद|रोख|રોકડ/i],
  ['interest', /\b(?:int|intt|interest|sbint)\b|ब्याज|व्याज|વ્યાજ/i],
  ['ownMoney', /\b(?:sweep|fd|s?tdr|maturity|proceeds|self|own a\/?c|refund|cashback|dividend)\b/i],
];

/** Money that is in the books already, or that nobody paid to the association. */
export function notIncomeOf(narration: string): NotIncome | undefined {
  if (TAX_REFUND.test(narration)) return 'ownMoney';
  return TRANSFER.test(narration) ? undefined : NOT_INCOME.find(([, words]) => words.test(narration))?.[0];
}

export function isCheque(narration: string): boolean {
  return CHEQUE.test(narration) && !TRANSFER.test(narration);
}

/** As six digits, however many zeros the bank or the treasurer put in front. */
export function chequeNumbersIn(text: string): string[] {
  const numbers = [...asciiDigits(text).matchAll(/(?<!\d)0*([1-9]\d{0,5})(?!\d)/g)];
  return numbers.map(([, digits = '']) => digits.padStart(6, '0'));
}

/** `texts` begin with the narration. The bank's own column for the number comes later, and is trusted more. */
export function chequeNumbersOfRow(texts: string[]): string[] {
  if (TRANSFER.test(texts[0] ?? '')) return [];
  const longNumbers = texts.toReversed().flatMap((text) => text.match(/(?<!\d)\d{3,}(?!\d)/g) ?? []);
  return [...new Set(longNumbers.flatMap(chequeNumbersIn))].slice(0, 5);
}
