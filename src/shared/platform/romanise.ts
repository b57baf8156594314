/** Devanagari to Malayalam: nine Unicode blocks that keep each letter at the same offset. */
const FIRST_POINT = 0x900;
const LAST_POINT = 0xd7f;
const BLOCK_SIZE = 0x80;
const INDIAN_LETTER = /[\u0900-\u0d7f]/;

const NUKTA = 0x3c;
const VIRAMA = 0x4d;

/** Stands in for ड़, which people write in both ways. */
const D_OR_R = 'R';
const CARRIED_A = 'A';

function from(offset: number, sounds: string): [number, string][] {
  return sounds.split(' ').map((sound, index) => [offset + index, sound]);
}

const CONSONANTS = new Map([
  ...from(0x15, 'k kh g gh n ch chh j jh n t th d dh n t th d dh n n p ph b bh m y r r l l l v sh sh s h'),
  ...from(0x5c, D_OR_R),
]);
const VOWEL_SIGNS = new Map(from(0x3e, 'a i i u u ri ri e e e ai o o o au'));
/** Whole vowels, nasal marks and closing consonants: none replaces the `a` of the consonant before it. */
const OTHER_LETTERS = new Map([
  ...from(0x01, 'n n h a a a i i u u ri li e e e ai o o o au'),
  ...from(0x4e, 't'),
  ...from(0x50, 'om'),
  ...from(0x70, 'n'),
  ...from(0x7a, 'n n r l l k'),
]);

function offsetAt(word: string, index: number): number {
  const point = word.charCodeAt(index);
  return point >= FIRST_POINT && point <= LAST_POINT ? point % BLOCK_SIZE : -1;
}

function letterByLetter(word: string): string {
  let latin = '';
  // A consonant carries an `a` unless a vowel sign or a virama follows it.
  let carried = '';
  for (let index = 0; index < word.length; index++) {
    const offset = offsetAt(word, index);
    const consonant = CONSONANTS.get(offset);
    if (consonant) {
      const flapped = consonant[0] === 'd' && offsetAt(word, index + 1) === NUKTA;
      latin += carried + (flapped ? D_OR_R : consonant);
      carried = CARRIED_A;
    } else if (offset === VIRAMA || VOWEL_SIGNS.has(offset)) {
      latin += VOWEL_SIGNS.get(offset) ?? '';
      carried = '';
    } else if (OTHER_LETTERS.has(offset)) {
      latin += carried + OTHER_LETTERS.get(offset);
      carried = '';
    } else if (/[a-z]/.test(word.charAt(index))) {
      latin += word.charAt(index);
      carried = '';
    }
  }
  // The last `a` is silent (राम), unless the word is hard to end without it (कृष्ण, आदित्य, अमेय).
  const endsInCluster = offsetAt(word, word.length - 2) === VIRAMA && /[mnrvy]$/.test(latin);
  return carried && (endsInCluster || latin.endsWith('ey')) ? latin + CARRIED_A : latin;
}

/**
 * The ways in which a folded word is usually written in a-z. Anything unreadable is left out.
 * The vowel that a consonant carries unwritten comes back as a capital `A`, since it may be silent.
 */
export function romanise(word: string): string[] {
  if (!INDIAN_LETTER.test(word)) return [word.replace(/[^a-z]/g, '')];
  // ज्ञ is not said as its two parts.
  const latin = letterByLetter(word).replace(/jn/g, 'gy');
  const endings = latin.endsWith(CARRIED_A) ? [`${latin.slice(0, -1)}a`, latin.slice(0, -1)] : [latin];
  if (!latin.includes(D_OR_R)) return endings;
  return endings.flatMap((text) => [text.replaceAll(D_OR_R, 'd'), text.replaceAll(D_OR_R, 'r')]);
}
