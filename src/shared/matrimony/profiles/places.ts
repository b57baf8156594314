import { soundsOf, wordsOf } from '../../platform/name-sounds.ts';
import { profileLimits } from './limits.ts';
import { placeFillers, regionNames, townNames } from './place-names.ts';

const FILLERS = new Set(wordsOf(placeFillers));
const SIDE_OF_TOWN = /^(east|west|north|south|e|w|पूर्व|पश्चिम|પૂર્વ|પશ્ચિમ)$/;
/** `Pune Road, Nashik` is not in Pune, though `Mira Road` alone is a place. */
const ROAD = /[\p{L}\p{M}]+\s+(road|rd|highway|marg|रोड|मार्ग|રોડ)(?![\p{L}\p{M}])/giu;
const BETWEEN_PLACES = /[,;/&|()]|\s(?:and|or|-|और|या|आणि|किंवा|અને|અથવા)\s/i;

function soundsOfPlace(words: string[]): string[] {
  const typed = words.join('');
  const sounds = soundsOf(typed);
  return sounds.length > 0 ? sounds : [typed];
}

/** By their sounds, so that any script finds them. */
const presentNames = new Map(
  townNames.split('\n').flatMap((line) => {
    const names = line.split(',').map((name) => soundsOfPlace(wordsOf(name)));
    return names.flat().map((sound) => [sound, names[0] ?? []] as const);
  }),
);
const regions = new Set(regionNames.split(',').flatMap((name) => soundsOfPlace(wordsOf(name))));

function keysOf(words: string[]): string[] {
  const sounds = soundsOfPlace(words);
  return sounds.map((sound) => presentNames.get(sound)).find(Boolean) ?? sounds;
}

function isRegion(words: string[]): boolean {
  return soundsOfPlace(words).some((sound) => regions.has(sound));
}

/** Without a PIN code, "City" or a closing "West". */
function wordsOfPlace(place: string): string[] {
  const words = wordsOf(place).filter((word) => !FILLERS.has(word) && !/^\d+$/.test(word));
  return words.filter((word, at) => at < words.length - 1 || !SIDE_OF_TOWN.test(word));
}

/** `Pune Maharashtra India` is Pune. */
function withoutRegion(words: string[]): string[] {
  const start = words.findIndex((_, at) => isRegion(words.slice(at)));
  return start > 0 ? withoutRegion(words.slice(0, start)) : words;
}

export function splitPlaces(text: string): string[] {
  return text.split(/[,;/]/).filter((place) => wordsOf(place).length > 0);
}

/** The places in a list, as typed. A state or country that follows a place only says where that place is. */
export function placesMeantBy(text: string): string[] {
  const places = text.split(BETWEEN_PLACES).filter((place) => wordsOfPlace(place).length > 0);
  const firstTown = places.findIndex((place) => !isRegion(wordsOfPlace(place)));
  const meant = places.filter(
    (place, at) => firstTown < 0 || at <= firstTown || !isRegion(wordsOfPlace(place)),
  );
  return meant.map((place) => place.trim());
}

/** The keys of each place in a list such as `Pune, नवी मुंबई`. */
export function keysOfWantedPlaces(text: string): string[] {
  const meant = placesMeantBy(text).map((place) => withoutRegion(wordsOfPlace(place)));
  const places = meant.length > 0 ? meant : splitPlaces(text).map(wordsOf);
  return [...new Set(places.slice(0, profileLimits.placesWanted).flatMap(keysOf))];
}

/** The keys under which a location is found: `Vashi, Navi Mumbai` is in Vashi, in Navi Mumbai and in Mumbai. */
export function keysOfLocation(text: string): string[] {
  // The town ends a long address, and only the first keys are kept.
  const runs = text
    .replace(ROAD, (road) => (placesMeantBy(text).length > 1 ? wordsOf(road).join('') : road))
    .split(BETWEEN_PLACES)
    .reverse()
    .flatMap((place) => {
      const words = wordsOfPlace(place).slice(0, 8);
      return [
        withoutRegion(words),
        ...words.flatMap((_, at) => [words.slice(at, at + 1), words.slice(at, at + 2)]),
      ];
    })
    .filter((words) => words.length > 0);
  return [...new Set((runs.length > 0 ? runs : splitPlaces(text).map(wordsOf)).flatMap(keysOf))];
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
