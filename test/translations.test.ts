import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  confirmTranslations,
  messageFolders,
  staleTranslations,
  translatedLanguages,
} from '../scripts/translations.ts';

function emptyFolder() {
  const path = mkdtempSync(join(tmpdir(), 'messages-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

const inEach = (key, languages = translatedLanguages) => languages.map((language) => `${language}: ${key}`);

test('every translation was made from the English as it is now', () => {
  expect(messageFolders.length).toBeGreaterThan(0);
  const advice = 'Bring these translations up to date, then run `npm run confirm-translations`';
  expect(staleTranslations(messageFolders), advice).toEqual([]);
});

test('a new or changed message is stale in each language until that language is confirmed', () => {
  const path = emptyFolder();
  const saying = (title) => [{ path, english: Object.entries({ 'a.title': title, 'a.Not known': 'No' }) }];
  expect(staleTranslations(saying('Dues'))).toEqual([...inEach('a.title'), ...inEach('a.Not known')]);
  confirmTranslations(saying('Dues'), translatedLanguages);
  expect(staleTranslations(saying('Dues'))).toEqual([]);

  expect(staleTranslations(saying('Fees'))).toEqual(inEach('a.title'));
  const [first, ...others] = translatedLanguages;
  confirmTranslations(saying('Fees'), [first]);
  expect(staleTranslations(saying('Fees'))).toEqual(inEach('a.title', others));
});

test('a key that moves to another feature stays confirmed', () => {
  const [one, other, english] = [emptyFolder(), emptyFolder(), [['a.title', 'Dues']]];
  confirmTranslations([{ path: one, english }], translatedLanguages);
  const moved = [
    { path: one, english: [] },
    { path: other, english },
  ];
  expect(staleTranslations(moved)).toEqual([]);
  confirmTranslations(moved, []);
  expect(staleTranslations(moved.slice(1))).toEqual([]);
});
