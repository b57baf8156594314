import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageCodes } from '../src/shared/platform/languages.ts';
import { flatten } from '../src/shared/platform/message-key.ts';

/** A feature's `messages` folder, and its English by key. */
export interface MessageFolder {
  path: string;
  english: [key: string, message: string][];
}

/** Each line has a digest of a message's English, the languages that were translated from it, and its key. */
const RECORD = 'translated.txt';

function digestOf(message: string): string {
  return createHash('sha256').update(message).digest('hex').slice(0, 6);
}

export const translatedLanguages: string[] = languageCodes.filter((language) => language !== 'en');

export const messageFolders: MessageFolder[] = Object.entries(
  import.meta.glob<object>('../src/shared/**/messages/en.ts', { import: 'en', eager: true }),
).map(([file, en]) => ({ path: join(import.meta.dirname, file, '..'), english: flatten(en) }));

/** All the records are read together, so a key that moves to another feature stays confirmed. */
function readRecords(folders: MessageFolder[]): (key: string, message: string, language: string) => boolean {
  const confirmed = new Set<string>();
  for (const file of folders.map(({ path }) => join(path, RECORD)).filter(existsSync)) {
    for (const [, digest, languages = '', key] of readFileSync(file, 'utf8').matchAll(
      /^(\w+) (\S+) (.+)$/gm,
    )) {
      for (const language of languages.split(',')) confirmed.add(`${digest} ${language} ${key}`);
    }
  }
  return (key, message, language) => confirmed.has(`${digestOf(message)} ${language} ${key}`);
}

/** The translations whose English is new or has changed, as `hi: roll.title`. */
export function staleTranslations(folders: MessageFolder[]): string[] {
  const isConfirmed = readRecords(folders);
  return folders
    .flatMap(({ english }) => english)
    .flatMap(([key, message]) =>
      translatedLanguages
        .filter((language) => !isConfirmed(key, message, language))
        .map((language) => `${language}: ${key}`),
    );
}

/** Records that the `chosen` languages say what the English now says. The other languages stay as they were. */
export function confirmTranslations(folders: MessageFolder[], chosen: string[]): void {
  const isConfirmed = readRecords(folders);
  for (const { path, english } of folders) {
    const lines = english.flatMap(([key, message]) => {
      const confirmed = translatedLanguages.filter(
        (one) => chosen.includes(one) || isConfirmed(key, message, one),
      );
      return confirmed.length > 0 ? `${digestOf(message)} ${confirmed.join(',')} ${key}\n` : [];
    });
    writeFileSync(join(path, RECORD), lines.join(''));
  }
}
