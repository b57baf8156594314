import type { Voice } from '../../../shared/messages/server-words.ts';

const units = [
  ['crore', 10_000_000],
  ['lakh', 100_000],
  ['thousand', 1000],
  ['hundred', 100],
] as const;

function numberInWords(voice: Voice, number: number): string {
  const found = units.find(([, size]) => number >= size);
  if (!found) return voice.say('pdf.amount.upTo99').split(',')[number]?.trim() ?? String(number);
  const [unit, size] = found;
  const head = voice.say(`pdf.amount.${unit}`, { count: numberInWords(voice, Math.floor(number / size)) });
  return number % size === 0 ? head : `${head} ${numberInWords(voice, number % size)}`;
}

/** As on a cheque, in lakhs and crores. */
export function amountInWords(voice: Voice, amountPaise: number): string {
  return voice.say(amountPaise % 100 === 0 ? 'pdf.amount.rupees' : 'pdf.amount.rupeesAndPaise', {
    rupees: numberInWords(voice, Math.floor(amountPaise / 100)),
    paise: numberInWords(voice, amountPaise % 100),
  });
}
