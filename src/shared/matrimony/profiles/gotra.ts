import { soundsOf, wordsOf } from '../../platform/name-sounds.ts';
import { oneLine } from '../../platform/text.ts';

const MOST_WORDS = 4;

function wordSet(text: string): Set<string> {
  return new Set(wordsOf(text));
}

/** What people write round a gotra's name. */
const FILLERS =
  wordSet(`gotra gotram gothra gothram gotr gotar rishi rushi risi muni maharishi maharshi sage shri sri
  shree or and ya aka also is my our गोत्र ऋषि ऋषी मुनि मुनी महर्षि महर्षी श्री या किंवा ગોત્ર ઋષિ મુનિ મહર્ષિ શ્રી અથવા`);

/** One of these makes the whole answer a doubt, whatever else it names. */
const DOUBTS =
  wordSet(`no not dont don't donot know known unknown notknown dontknow donotknow notsure unsure sure idea
  na nil none null nothing notapplicable unavailable unaware maybe probably perhaps ask later tbd tba tbc pending
  forgot forgotten same other others any unspecified uncertain confirm check unanswered undisclosed private idk
  nahi nahin nai pata malum maloom mahit khabar nathi shayad
  नहीं नही पता मालूम अज्ञात शायद नाही माहित माहीत ठाऊक कदाचित નથી ખબર અજ્ઞાત કદાચ`);

/** A community's name beside a gotra is no doubt, though alone it names none. */
const COMMUNITIES = wordSet('hindu jain sikh brahmin brahman maratha ब्राह्मण हिंदू जैन मराठा બ્રાહ્મણ હિંદુ જૈન');

function namesIn(text: string): string[] {
  const words = wordsOf(text.replace(/\p{N}/gu, ' ')).filter((word) => !COMMUNITIES.has(word));
  if (words.some((word) => DOUBTS.has(word))) return [];
  return words
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/(goth?ram?|गोत्र|ગોત્ર|rishi|ऋषि|ઋષિ)$/, ''))
    .filter((word) => word.length > 1);
}

/** The same in any Indian script, and with or without the last a. Short, since it is part of an index entry. */
function keyOfName(name: string): string {
  const [sound] = soundsOf(name);
  return sound ? sound.replace(/(?<=..)A$/, '').slice(0, 18) : [...name].slice(0, 5).join('');
}

/** A key for each name in an answer, and last one for all of them together, as in Vishnu Vardhan. */
export function gotraKeysOf(text: string): string[] {
  const names = namesIn(text).slice(0, MOST_WORDS);
  const keys = [...new Set(names.map(keyOfName))];
  return keys.length > 1 ? [...keys, keyOfName(names.join(''))] : keys;
}

/** The stored form, `|one|two|`, or null for an answer that names no gotra. */
export function gotraKeyOf(text: string): string | null {
  const keys = gotraKeysOf(text);
  return keys.length > 0 ? `|${keys.join('|')}|` : null;
}

/** The association's list has a gotra on each line, followed by its other spellings. */
export function readGotraList(text: string): string[][] {
  return text
    .split('\n')
    .map((line) =>
      line
        .split(/[,;/=\t]/)
        .map(oneLine)
        .filter((spelling) => namesIn(spelling).length > 0),
    )
    .filter((spellings) => spellings.length > 0);
}

/** A spelling that stands on two lines, which would make two gotras one. */
export function spellingListedTwice(text: string): string | undefined {
  const seen = new Set<string>();
  for (const line of readGotraList(text)) {
    const repeated = line.find((spelling) => seen.has(namesIn(spelling).join('')));
    if (repeated) return repeated;
    for (const spelling of line) seen.add(namesIn(spelling).join(''));
  }
  return undefined;
}
