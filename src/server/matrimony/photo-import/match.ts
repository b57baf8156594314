import { withoutExtension } from '../../../shared/matrimony/photo-import/file-names.ts';
import { hasWord, type SoundedName, soundAlike } from '../../core/roll/names.ts';
import { leadingSerialOf, nameIn, serialKeyOf } from './labels.ts';

export interface Candidate {
  name: string;
  /** The sheet's own number. */
  serial: string | null;
}

export type Match<Person> = Person | 'nobody' | 'unsure';

type Word = SoundedName['words'][number];

/** One middle name may be missing. A first name alone is not enough: its owner may be missing from the batch. */
function isFullName(written: SoundedName, name: SoundedName): boolean {
  const [one, other] = [written.words.length, name.words.length];
  const isComparable = one === other || (Math.abs(one - other) === 1 && Math.min(one, other) > 1);
  return isComparable && soundAlike(written, name);
}

/**
 * Tells whose a file is from its path. The names and the number must all point to one person,
 * and no other word may point away: a photo left for the convenor costs a tap, and one on the wrong profile costs far more.
 */
export function photoMatcher<Person extends Candidate>(
  candidates: Person[],
): (path: string) => Match<Person> {
  const people = candidates.map((person) => ({
    person,
    name: nameIn(person.name),
    serial: person.serial ? serialKeyOf(person.serial) : null,
  }));
  type People = typeof people;

  /** Google Forms adds ` - ` and the name of whoever uploaded the file. */
  function partsOf(label: string): { written: SoundedName; named: People }[] {
    return label
      .split(/\s[-–]\s/)
      .map(nameIn)
      .filter(({ words }) => words.length > 0)
      .map((written) => ({ written, named: people.filter(({ name }) => isFullName(written, name)) }));
  }

  function numberedBy(label = ''): People {
    const number = leadingSerialOf(label);
    return people.filter(({ serial }) => serial === number);
  }

  function isFirstName(word: Word | undefined): boolean {
    return people.some(({ name }) => hasWord(name.words.slice(0, 1), word));
  }

  return (path) => {
    const folders = withoutExtension(path).split('/');
    const file = folders.pop() ?? '';
    const [inFile, inFolders] = [partsOf(file), folders.flatMap(partsOf)];
    const byName = [...inFile, ...inFolders].map(({ named }) => named).filter((named) => named.length > 0);
    const byFolderNumber = numberedBy(folders.at(-1));
    const isFolderNamed = inFolders.some(({ named }) => named.length > 0);
    // In one person's folder, 1.jpg is their first photo.
    const isCounter = isFolderNamed || /^\d+$/.test(folders.at(-1) ?? '') || byFolderNumber.length > 0;
    const clues = [...byName, byFolderNumber, isCounter ? [] : numberedBy(file)].filter(
      (clue) => clue.length > 0,
    );
    if (clues.length === 0) return 'nobody';
    const [found, rival] = people.filter((one) => clues.every((clue) => clue.includes(one)));
    if (!found || rival) return 'unsure';

    // After her own name may come that of the parent who uploaded it.
    const ownParts = inFile[0]?.named.includes(found)
      ? inFile.slice(0, Math.max(1, inFile.length - 1))
      : inFile;
    const strangers = (parts: typeof inFile): Word[] =>
      parts.flatMap(({ written, named }) =>
        named.length > 0 ? [] : written.words.filter((word) => !hasWord(found.name.words, word)),
      );
    const others = strangers([...ownParts, ...inFolders]);
    if (others.some(isFirstName)) return 'unsure';
    // One other word, in her own folder, describes the picture. Two may be somebody's name.
    if (isFolderNamed) return strangers(ownParts).length > 1 ? 'unsure' : found.person;
    return (byName.length > 0 ? strangers(ownParts) : others).length > 0 ? 'unsure' : found.person;
  };
}
