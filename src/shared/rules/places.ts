import { soundsOf, wordsOf } from './name-sounds.ts';

/** Older and local names that no rule of sound leads to. They are kept by their sounds, so any script finds them. */
const presentNames = new Map(
  Object.entries({
    allahabad: 'prayagraj',
    amdavad: 'ahmedabad',
    bambai: 'mumbai',
    banaras: 'varanasi',
    bangalore: 'bengaluru',
    baroda: 'vadodara',
    bombay: 'mumbai',
    calcutta: 'kolkata',
    delhi: 'dilli',
    gurgaon: 'gurugram',
    ilahabad: 'prayagraj',
    kalkatta: 'kolkata',
    lucknow: 'lakhnau',
    madras: 'chennai',
    mysore: 'mysuru',
    poona: 'pune',
  }).flatMap(([other, present]) => soundsOf(other).map((sound) => [sound, present] as const)),
);

function keysOf(words: string[]): string[] {
  const typed = words.join('');
  const sounds = soundsOf(typed);
  const present = sounds.map((sound) => presentNames.get(sound)).find(Boolean);
  if (present) return soundsOf(present);
  return sounds.length > 0 ? sounds : [typed];
}

export function splitPlaces(text: string): string[] {
  return text.split(/[,;/]/).filter((place) => wordsOf(place).length > 0);
}

/** The keys of each place in a list such as `Pune, नवी मुंबई`. */
export function keysOfWantedPlaces(text: string): string[] {
  return [...new Set(splitPlaces(text).flatMap((place) => keysOf(wordsOf(place))))];
}

/** The keys under which a location is found: `Vashi, Navi Mumbai` is in Vashi, in Navi Mumbai and in Mumbai. */
export function keysOfLocation(text: string): string[] {
  // The town ends a long address, and only the first keys are kept.
  const runs = splitPlaces(text)
    .reverse()
    .flatMap((place) => {
      const words = wordsOf(place).slice(0, 8);
      return [words, ...words.flatMap((_, at) => [words.slice(at, at + 1), words.slice(at, at + 2)])];
    });
  return [...new Set(runs.flatMap(keysOf))];
}

/** One of 31 bits for each key. Two lists that share no bit share no place, and that is quick to see. */
export function bitsOfPlaces(keys: readonly string[]): number {
  let bits = 0;
  for (const key of keys) {
    let hash = 0;
    for (const letter of key) hash = (hash * 37 + (letter.codePointAt(0) ?? 0)) % 31;
    bits |= 1 << hash;
  }
  return bits;
}
