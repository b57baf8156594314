import { soundsOf, wordsOf } from '../../../shared/platform/name-sounds.ts';
import { hasWord } from '../../core/roll/names.ts';
import { readName } from '../../core/roll/roll-names.ts';

/** Without titles and initials: Dr. R. Sudha is Sudha. What stands before a comma is a surname, and goes last. */
function fullWordsOf(name: string): string[] {
  return readName(name.replace(/^([^\s,]+), ?(.+)/, '$2 $1'))
    .name.split(/(?<=\.) ?| /)
    .filter((word) => !/^[a-z]$|\.$/i.test(word));
}

function soundAlike(one = '', other = ''): boolean {
  return hasWord(wordsOf(one).map(soundsOf), wordsOf(other).flatMap(soundsOf));
}

/** A name may be written surname first, so this is its first word that the father's name does not have. */
export function firstNameOf(name: string, fathersName: string): string {
  const [words, fathers] = [fullWordsOf(name), fullWordsOf(fathersName)];
  const own = words.find((word) => !fathers.some((his) => soundAlike(word, his)));
  // Ram Kumar Sharma may be the son of Ram Prasad Sharma.
  const isSurnameLast = fathers.length > 2 && soundAlike(words.at(-1), fathers.at(-1));
  return (isSurnameLast ? undefined : own) ?? words[0] ?? name;
}
