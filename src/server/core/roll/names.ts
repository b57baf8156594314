import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';
import { readName } from './roll-names.ts';

/** The same for `Shah, Ramesh` and `ramesh shah`. */
export function spellingOf(name: string): string {
  return wordsOf(name).sort().join(' ');
}

/** The same for `Shri Ramesh Shah` and `Ramesh Shah` too. */
export function bareSpellingOf(name: string): string {
  return spellingOf(readName(name).name);
}

/** The same for `Laxmi Shah` and `Lakshmi Shah`. */
export function soundOf(name: string): string {
  return wordsOf(name)
    .map((word) => soundsOf(word)[0] ?? word)
    .sort()
    .join(' ');
}

/** A name as it is compared: its initials, and the sounds of each other word. */
export interface SoundedName {
  initials: string;
  words: string[][];
}

/** Whoever reads many names passes a `sound` that remembers its answers. */
export function soundedName(name: string, sound = soundsOf): SoundedName {
  const words = wordsOf(name);
  return {
    initials: words
      .filter((word) => sound(word).length === 0)
      .sort()
      .join(),
    words: words.map(sound).filter((sounds) => sounds.length > 0),
  };
}

export function hasWord(words: string[][], sounds: string[] = []): boolean {
  return words.some((word) => word.some((sound) => sounds.includes(sound)));
}

/** Whether one name is the other, perhaps without an initial or a middle name. */
export function soundAlike(one: SoundedName, other: SoundedName): boolean {
  if (one.initials && other.initials && one.initials !== other.initials) return false;
  const [shorter, longer] =
    one.words.length <= other.words.length ? [one.words, other.words] : [other.words, one.words];
  // All that is left of `R. Shah` is what the whole family shares.
  if ((one.initials || other.initials) && shorter.length === 1 && longer.length > 1) return false;
  // A son's middle name is often his father's first, so the longer name's first word must be shared too.
  return shorter.every((word) => hasWord(longer, word)) && hasWord(shorter, longer[0]);
}

export function isLikelySame(one: string, other: string): boolean {
  return soundAlike(soundedName(one), soundedName(other));
}
