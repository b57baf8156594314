import { fold, oneLine } from './text.ts';

const NO_ANSWER =
  /^(notknown|unknown|dontknow|donotknow|notapplicable|na|nil|none|पतानहीं|मालूमनहीं|अज्ञात|माहितनाही|माहीतनाही|ખબરનથી)?$/;

/** The form in which gotras are compared, or null for an answer that names none. */
export function gotraKeyOf(text: string): string | null {
  const key = fold(text)
    .replace(/(gotram?|गोत्र|ગોત્ર)/g, '')
    .replace(/[^\p{L}\p{M}]/gu, '');
  return NO_ANSWER.test(key) ? null : [...key].slice(0, 40).join('');
}

/** The association's list has a gotra on each line, followed by its other spellings. */
export function readGotraList(text: string): string[][] {
  return text
    .split('\n')
    .map((line) =>
      line
        .split(/[,;/=\t]/)
        .map(oneLine)
        .filter((spelling) => gotraKeyOf(spelling) !== null),
    )
    .filter((spellings) => spellings.length > 0);
}

/** A spelling that stands on two lines, which would make two gotras one. */
export function spellingListedTwice(text: string): string | undefined {
  const seen = new Set<string | null>();
  for (const line of readGotraList(text)) {
    const repeated = line.find((spelling) => seen.has(gotraKeyOf(spelling)));
    if (repeated) return repeated;
    for (const spelling of line) seen.add(gotraKeyOf(spelling));
  }
  return undefined;
}
