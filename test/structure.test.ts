import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

// Biome keeps the three sides apart, and single files free of cycles. It cannot see cycles between folders.

/** What each area may import besides itself. Start-up code is `app`, and reaches features through the lists. */
const below = {
  platform: [],
  core: ['platform'],
  community: ['platform', 'core'],
  matrimony: ['platform', 'core', 'community'],
  upkeep: ['platform', 'core'],
  app: ['platform', 'core', 'upkeep'],
};

const LIST = /^src\/\w+\/(features|contracts)\.ts$/;

function placeOf(path) {
  const [, side, area, folder] = path.split('/');
  if (path === 'src/server/config.ts' || (side === 'shared' && LIST.test(path))) return { area: 'platform' };
  if (side === 'cli' || !(area in below)) return { area: 'app' };
  return { area, feature: ['platform', 'app'].includes(area) ? undefined : `${side}/${area}/${folder}` };
}

const imports = readdirSync('src', { recursive: true })
  .map((name) => `src/${name}`)
  .filter((path) => /(?<!\.test|\.test-d|\.rows)\.tsx?$/.test(path) && !LIST.test(path))
  .flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/(?:from |import\(|import |declare module )'(\.[^']+)'/g)].map(
      ([, relative]) => {
        const target = join(dirname(path), relative);
        return { text: `${path} -> ${target}`, from: placeOf(path), to: placeOf(target) };
      },
    ),
  );

function leadsTo(start, goal, seen = new Set()) {
  if (start === goal) return true;
  if (seen.has(start)) return false;
  seen.add(start);
  return imports.some(
    ({ from, to }) => from.feature === start && to.feature && leadsTo(to.feature, goal, seen),
  );
}

test('imports run down through the areas', () => {
  expect(imports.length).toBeGreaterThan(1000);
  const upward = imports.filter(
    ({ from, to }) => from.area !== to.area && !below[from.area].includes(to.area),
  );
  expect(upward.map(({ text }) => text).join('\n')).toBe('');
});

test('features form no cycle', () => {
  const inCycle = imports.filter(
    ({ from, to }) =>
      from.feature && to.feature && from.feature !== to.feature && leadsTo(to.feature, from.feature),
  );
  expect(inCycle.map(({ text }) => text).join('\n')).toBe('');
});
