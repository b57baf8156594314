import type { Translator } from '../../../shared/platform/translator.ts';

const units = [
  ['crore', 10_000_000],
  ['lakh', 100_000],
  ['thousand', 1000],
  ['hundreds', 100],
] as const;

/** These are listed, since Indian languages have a word of its own for each. */
function listed({ say }: Translator, list: 'upTo99' | 'hundreds', index: number): string {
  return say(`pdf.amount.${list}`).split(',')[index]?.trim() ?? '';
}

function numberInWords(translator: Translator, number: number): string {
  const found = units.find(([, size]) => number >= size);
  if (!found) return listed(translator, 'upTo99', number);
  const [unit, size] = found;
  const count = Math.floor(number / size);
  const head =
    unit === 'hundreds'
      ? listed(translator, unit, count - 1)
      : translator.say(`pdf.amount.${unit}`, { count: numberInWords(translator, count) });
  return number % size === 0 ? head : `${head} ${numberInWords(translator, number % size)}`;
}

/** As on a cheque, in lakhs and crores. */
export function amountInWords(translator: Translator, amountPaise: number): string {
  return translator.say(amountPaise % 100 === 0 ? 'pdf.amount.rupees' : 'pdf.amount.rupeesAndPaise', {
    rupees: numberInWords(translator, Math.floor(amountPaise / 100)),
    paise: numberInWords(translator, amountPaise % 100),
  });
}
