import type { Voice } from '../../../shared/platform/translator.ts';

const units = [
  ['crore', 10_000_000],
  ['lakh', 100_000],
  ['thousand', 1000],
  ['hundreds', 100],
] as const;

/** These are listed, since Indian languages have a word of its own for each. */
function listed({ say }: Voice, list: 'upTo99' | 'hundreds', index: number): string {
  return say(`pdf.amount.${list}`).split(',')[index]?.trim() ?? '';
}

function numberInWords(voice: Voice, number: number): string {
  const found = units.find(([, size]) => number >= size);
  if (!found) return listed(voice, 'upTo99', number);
  const [unit, size] = found;
  const count = Math.floor(number / size);
  const head =
    unit === 'hundreds'
      ? listed(voice, unit, count - 1)
      : voice.say(`pdf.amount.${unit}`, { count: numberInWords(voice, count) });
  return number % size === 0 ? head : `${head} ${numberInWords(voice, number % size)}`;
}

/** As on a cheque, in lakhs and crores. */
export function amountInWords(voice: Voice, amountPaise: number): string {
  return voice.say(amountPaise % 100 === 0 ? 'pdf.amount.rupees' : 'pdf.amount.rupeesAndPaise', {
    rupees: numberInWords(voice, Math.floor(amountPaise / 100)),
    paise: numberInWords(voice, amountPaise % 100),
  });
}
