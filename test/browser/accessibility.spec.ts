import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

import { button, test } from './fixtures.ts';
import { openScreen, screens, setTheme, settle } from './screens.ts';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

function faultsOn(page, options) {
  return page.evaluate(async (chosen) => {
    // The rows of a list are alike, and axe is slow over fifty of them.
    const { violations } = await window.axe.run(
      { exclude: ['tbody tr:nth-child(n+9), article:nth-child(n+5), option:nth-child(n+4)'] },
      { resultTypes: ['violations'], preload: false, ...chosen },
    );
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}

async function expectAccessible(page) {
  await page.evaluate(AXE);
  expect(await faultsOn(page, { rules: { 'target-size': { enabled: true } } })).toEqual([]);

  await page.setViewportSize({ width: 320, height: 640 });
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(await overflow(), 'at 320 px').toBeLessThanOrEqual(0);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '212.5%'));
  expect(await overflow(), 'at 320 px and 200% text').toBeLessThanOrEqual(0);
  await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));

  await page.setViewportSize({ width: 1280, height: 800 });
  await setTheme(page, 'dark');
  // Only tables and the header have other markup on a wide screen.
  const isAlike = (await page.locator('table').count()) === 0;
  expect(await faultsOn(page, isAlike ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {})).toEqual(
    [],
  );
}

for (const screen of screens) {
  test(`axe finds nothing on ${screen.name}, in either theme`, async ({ demo, phoneOf }) => {
    await expectAccessible(await openScreen(screen, demo, phoneOf));
  });
}

test('axe finds nothing on setup or in the side menu', async ({ installation, demo, phoneOf }) => {
  const setup = await phoneOf(installation);
  await setup.goto(installation.setupLink);
  await settle(setup);
  await expectAccessible(setup);
  await expectAccessible(
    await openScreen(
      { who: 'admin', path: '/', prepare: (page) => button(page, 'Menu').click() },
      demo,
      phoneOf,
    ),
  );
});

test('every route of the app is among the screens', () => {
  const routes = [
    ...readFileSync('src/web/app/router.tsx', 'utf8').matchAll(/screen\(\s*'(\/[\w/-]+?)(\/[*:].*?)?'/g),
  ].map((match) => match[1]);
  const visited = `${readFileSync('test/browser/screens.ts', 'utf8')} /setup /join /take-over /approve-user /approve-matrimony`;
  expect(routes.length).toBeGreaterThan(20);
  expect(routes.filter((route) => !visited.includes(route))).toEqual([]);
});
