import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';

/** The same for `Shah, Ramesh` and `ramesh shah`. */
export function spellingOf(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** The same for `Laxmi Shah` and `Lakshmi Shah`. */
export function soundOf(name: string): string {
  return wordsOf(name)
    .map((word) => soundsOf(word)[0] ?? word)
    .sort()
    .join(' ');
}

function initialsOf(name: string): string {
  return wordsOf(name)
    .filter((word) => soundsOf(word).length === 0)
    .sort()
    .join();
}

/** Whether one name is the other, perhaps without an initial or a middle name. */
export function isLikelySame(one: string, other: string): boolean {
  const initials = [one, other].map(initialsOf);
  if (initials.every(Boolean) && initials[0] !== initials[1]) return false;
  const [shorter = [], longer = []] = [one, other]
    .map((name) =>
      wordsOf(name)
        .map(soundsOf)
        .filter((sounds) => sounds.length > 0),
    )
    .sort((first, second) => first.length - second.length);
  // All that is left of `R. Shah` is what the whole family shares.
  if (initials.some(Boolean) && shorter.length === 1 && longer.length > 1) return false;
  const isIn =
    (words: string[][]) =>
    (sounds: string[] = []): boolean =>
      words.some((word) => word.some((sound) => sounds.includes(sound)));
  // A son's middle name is often his father's first, so the longer name's first word must be shared too.
  return shorter.length > 0 && shorter.every(isIn(longer)) && isIn(shorter)(longer[0]);
}
