// `npm run screenshots` makes the pictures in the docs. With a folder, it saves every screen there instead.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { test } from './fixtures.ts';
import { openScreen, screens, setTheme } from './screens.ts';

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

for (const screen of screens) {
  const shots = [360, 1280]
    .flatMap((width) =>
      ['light', 'dark'].map((theme) => ({ width, theme, file: `${screen.name}-${width}-${theme}.webp` })),
    )
    .filter(({ file }) => !isForDocs || docs.includes(`pictures/${file}`));
  if (shots.length === 0) continue;

  test(screen.name, async ({ demo, phoneOf }) => {
    const storageState = {
      cookies: [],
      origins: [{ origin: demo.url, localStorage: [{ name: 'cookieConsent', value: 'accepted' }] }],
    };
    const page = await openScreen(screen, demo, phoneOf, { storageState });
    for (const { width, theme, file } of shots) {
      await page.setViewportSize({ width, height: isForDocs ? 860 : width === 360 ? 1700 : 1500 });
      await setTheme(page, theme);
      await expect
        .poll(() =>
          page.evaluate(() =>
            [...document.images].every(
              (image) => image.complete || image.getBoundingClientRect().top > innerHeight,
            ),
          ),
        )
        .toBe(true);
      await sharp(await page.screenshot())
        .webp({ quality: 85 })
        .toFile(join(folder, file));
    }
  });
}
