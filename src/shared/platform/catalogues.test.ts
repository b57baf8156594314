import compile from '@eloqnt/icu-minify/compile';
import { expect, test } from 'vitest';
import * as features from '../features.ts';
import { catalogues, english } from './catalogues.ts';
import { flatten } from './message-key.ts';

/** The placeholders and tags of a message, and the cases of each `select`. Plural cases differ by language. */
function slotsOf(message) {
  const slots = new Set();
  const visit = (nodes) => {
    for (const node of [nodes].flat().filter(Array.isArray)) {
      const [name, ...rest] = node;
      slots.add(name);
      const cases = rest.find((part) => typeof part === 'object' && 'other' in part);
      if (cases && message.includes(`{${name}, select,`))
        for (const option of Object.keys(cases)) slots.add(`${name}:${option}`);
      for (const inner of cases ? Object.values(cases) : [rest]) visit(inner);
    }
  };
  visit(compile(message));
  return [...slots].sort();
}

const originals = new Map(flatten(english));
const scripts = { hi: /\p{Script=Devanagari}/u, mr: /\p{Script=Devanagari}/u, gu: /\p{Script=Gujarati}/u };

test('the check sees placeholders at every depth', () => {
  expect(
    slotsOf('{a} <b>{b2}</b> {c, plural, one {{d}} other {#}} {e, select, f {} other {{g, number}}}'),
  ).toEqual(['a', 'b', 'b2', 'c', 'd', 'e', 'e:f', 'e:other', 'g']);
});

test.each(Object.keys(catalogues).filter((language) => language !== 'en'))(
  '%s has every message and placeholder',
  (language) => {
    const translated = new Map(flatten(catalogues[language]));
    expect(
      [...originals.keys()].filter((key) => !translated.get(key)?.trim()),
      'missing',
    ).toEqual([]);
    expect(
      [...translated.keys()].filter((key) => !originals.has(key)),
      'unknown',
    ).toEqual([]);
    for (const [key, original] of originals) {
      expect(slotsOf(translated.get(key)), key).toEqual(slotsOf(original));
      const isSentence = original.replace(/\{.*\}/s, '').split(/[a-z]{3,}/).length > 3;
      if (isSentence) expect(translated.get(key), key).toMatch(scripts[language] ?? /./);
    }
  },
);

test('no two features define the same key', () => {
  const keys = Object.entries(features).flatMap(([feature, { messages }]) =>
    flatten(messages.en).map(([key]) => ({ feature, key })),
  );
  // A message also clashes with a group of the same name, which would replace it.
  const clashes = keys.flatMap((one) =>
    keys
      .filter((other) => other.feature !== one.feature && `${other.key}.`.startsWith(`${one.key}.`))
      .map((other) => `${one.key}: ${one.feature} and ${other.feature}`),
  );
  expect(clashes).toEqual([]);
});
