import { romanise } from './romanise.ts';
import { fold } from './text.ts';

type Rule = readonly [pattern: RegExp, replacement: string];

const MOST_KEYS = 4;
const LONGEST_KEY = 24;
const INITIAL = /^[a-z]\.?$/;

/** Spellings with a second reading. Each one that applies costs another key. */
const SECOND_READINGS: readonly Rule[] = [
  // Rinaben is also Rina, whose key is too short to match as a prefix.
  [/(?<=...)A?(?:bhai|ben|b[Aae]h[Aae]?n|kumari?|devi)$/, ''],
  // ज्ञ in Jignesh, but two letters in Nagnath.
  [/gn/, 'gy'],
  // Silent in Kishore, but said in Bhamore.
  [/(?<=...or)e$/, ''],
];

/** Each rule picks one spelling for a sound that has several. The order matters. */
const RULES: readonly Rule[] = [
  [/A/g, 'a'],

  // Consonants.
  [/c(?!c?h)|q/g, 'k'], // Carol, Qureshi
  [/x/g, 'ks'], // Laxmi
  [/z/g, 'j'], // Zaveri
  [/f/g, 'p'], // Falguni, Phalguni
  [/^b(?!h)/, 'v'], // Bipin, Vipin
  [/[dgj]ny|^jn/g, 'gy'], // Dnyaneshwar
  [/sing(?:h|$)/g, 'sinh'], // Singh, सिंह
  [/(?<=[bcdgjkpstvw]|^r)h+|^h(?=r)|(?<=r)h$|(?<=[aeiou].+a)h$/g, ''], // Geetha, Shweta, Hrishikesh, Sarah

  // Vowels, and the y and v that glide between them.
  [/ee|ie$|(?<=[^aeiou])y(?![aeiouy])|^e(?=s)/g, 'i'], // Preeti, Reddy, Esha
  [/oo/g, 'u'], // Pooja
  [/(?<=ga)(?:on|n[vw])$|(?<=a)o$|(?<=e)o/g, 'v'], // Jalgaon, Rao, Deo
  [/[ao]u|ow(?![aeiou])/g, 'o'], // Chaudhary, Choudhari, Chowdhary
  [/w/g, 'v'],
  [/(.)\1+/g, '$1'],
  [/ey$/, 'e'], // Pandey
  [/(?<=.{4}a[vy])a$/, ''], // Srivastava, Upadhyaya
  [/[ae]y?i+y?/g, 'ay'], // Gaikwad, गायकवाड
  [/oy?[ei]/g, 'oy'], // Goel, Goyal
  [/iy?(?=[aeou])|(?<=e)(?=a)/g, 'y'], // Sonia, Soniya, Sonya, Shrea
  [/(?<=[bcdgkmnpstv]r)u(?=.)|(?<=^r)u(?=[cgjst])/g, 'i'], // ऋ in Krushna and Rutuja

  // An e that stands for the short a.
  [/ahe(?=[^aeiou])|eh(?=a?[^aeiou])/g, 'ah'], // Mehta, મહેતા, Mehak
  [/(?<=[ho]a?m)e(?=d)|e(?=ra?[^aeiou]|r$)/g, 'a'], // Ahmed, Verma
  [/(?<=.)[ei]nda?ra?$/, 'endr'], // Surendra, Surinder
  [/^pra/, 'par'], // Prakash, Parkash

  // An inner a comes and goes (Kamla, Kamala). The first and last tell names apart (Rani, Rina, Kamal).
  [/a(?=.)(?<=[aeiou].*a)/g, ''],
  [/m(?=[bkpv])/g, 'n'], // The nasal dot in अंबिका
];

function readingsOf(word: string): string[] {
  const readings = romanise(word);
  for (const [pattern, replacement] of SECOND_READINGS) {
    for (const reading of readings.filter((text) => pattern.test(text))) {
      readings.push(reading.replace(pattern, replacement));
    }
  }
  return readings.slice(0, MOST_KEYS);
}

function keyOf(reading: string): string {
  let key = reading;
  for (const [pattern, replacement] of RULES) key = key.replace(pattern, replacement);
  return key.slice(0, LONGEST_KEY).toUpperCase();
}

/** The sound keys of one folded word: none for an initial, and several where it can be read in several ways. */
export function soundsOf(word: string): string[] {
  if (INITIAL.test(word)) return [];
  const keys = readingsOf(word).map(keyOf);
  return keys.filter((key, index) => key.length > 1 && keys.indexOf(key) === index);
}

/** Folds a text and splits it into words. D'Souza is one word. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:'[\p{L}\p{M}\p{N}]+)*/gu) ?? [];
}
