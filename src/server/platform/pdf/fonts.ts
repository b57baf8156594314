import { packagePath } from '../package.ts';

export type Face = 'regular' | 'bold' | 'heading';

/** A piece of text that one font can set. */
export interface Run {
  font: string;
  text: string;
}

const FOLDER = packagePath('dist/fonts/');

const DEVANAGARI = '\\u0900-\\u097f\\ua8e0-\\ua8ff';
const GUJARATI = '\\u0a80-\\u0aff';
const JOINERS = '\\u200c\\u200d';
const WESTERN =
  '\\u0020-\\u007e\\u00a1-\\u052f\\u1e00-\\u1fff\\u2010-\\u205e\\u20a0-\\u20bf\\u2100-\\u214f\\u2212';

const runPattern = new RegExp(
  `([${DEVANAGARI}][${DEVANAGARI}${JOINERS}]*)|([${GUJARATI}][${GUJARATI}${JOINERS}]*)|[${WESTERN}]+`,
  'g',
);
const withoutFont = new RegExp(`[^${DEVANAGARI}${GUJARATI}${JOINERS}${WESTERN}]+`, 'gu');
const IN_FRAUNCES = /^[ -~À-ž‘’“”–—…·₹]+$/;

/** One line that the fonts can set. Emoji are dropped, and words in a script without a font leave a mark. */
export function printable(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(withoutFont, (lost) => (/\p{L}/u.test(lost) ? '[…]' : ' '))
    .replace(/(?<![\u0900-\u0aff])[\u200c\u200d]+/g, '')
    .replace(/\[…\](?: *\[…\])+/g, '[…]')
    .replace(/ +/g, ' ')
    .trim();
}

/** Splits by script, even inside a word such as `Dr.कीर्ति`, since each script is shaped by its own font. */
export function runsOf(text: string, face: Face): Run[] {
  const weight = face === 'regular' ? '400Regular' : '600SemiBold';
  return [...text.matchAll(runPattern)].map(([run, devanagari, gujarati]) => {
    const western = face === 'heading' && IN_FRAUNCES.test(run) ? 'Fraunces' : 'NotoSans';
    const family = (devanagari && 'NotoSansDevanagari') || (gujarati && 'NotoSansGujarati') || western;
    return { font: `${FOLDER}${family}_${weight}.ttf`, text: run };
  });
}
