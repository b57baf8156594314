// `npm run screenshots` makes the pictures in the docs. With a folder, it saves every screen there instead.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { test } from './fixtures.ts';
import { openScreen, screens, setTheme } from './screens.ts';
import { shownLanguage } from './shown-language.ts';

const folder = process.env.SCREENSHOTS;
const isForDocs = folder === 'docs/pictures';
const docs = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
]
  .map((path) => readFileSync(path, 'utf8'))
  .join('');

// Another language is looked at where it is most likely not to fit.
const [widths, themes] =
  shownLanguage === 'en'
    ? [
        [360, 1280],
        ['light', 'dark'],
      ]
    : [[320], ['light']];

for (const screen of screens) {
  const shots = widths
    .flatMap((width) =>
      themes.map((theme) => ({ width, theme, file: `${screen.name}-${width}-${theme}.webp` })),
    )
    .filter(({ file }) => !isForDocs || docs.includes(`pictures/${file}`));
  if (shots.length === 0) continue;

  test(screen.name, async ({ demo, phoneOf }) => {
    const storageState = {
      cookies: [],
      origins: [
        {
          origin: demo.url,
          localStorage: [
            { name: 'cookieConsent', value: 'accepted' },
            { name: 'language', value: shownLanguage },
          ],
        },
      ],
    };
    const page = await openScreen(screen, demo, phoneOf, { storageState });
    for (const { width, theme, file } of shots) {
      await page.setViewportSize({ width, height: isForDocs ? 860 : width < 1280 ? 1700 : 1500 });
      await setTheme(page, theme);
      // Photos load as they come near the screen, which takes a frame or two.
      await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
      await expect
        .poll(() =>
          page.evaluate(() =>
            [...document.images].every(
              (image) => image.complete || image.getBoundingClientRect().top > innerHeight,
            ),
          ),
        )
        .toBe(true);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      await sharp(await page.screenshot())
        .webp({ quality: 85 })
        .toFile(join(folder, file));
    }
  });
}
