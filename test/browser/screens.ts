import { expect } from '@playwright/test';
import { sourceFiles } from '../support/web-features.ts';
import { shown } from './shown-language.ts';

const modules = await Promise.all(
  sourceFiles('src/web', /screens\.rows\.ts$/).map((file) => import(`../../${file}`)),
);

/**
 * Every screen of the demo, from each feature's screens.rows.ts. A row stands under its screen's path. It has a `name`
 * and `who` sees it, and may have a fuller `address` and something to `prepare` there first.
 */
export const screens = modules
  .flatMap(({ rows }) => Object.entries(rows))
  .flatMap(([path, rows]) => rows.map((row) => ({ path, ...row })));

export async function settle(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.getByText(shown('Loading…'))).toHaveCount(0);
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
}

export async function openScreen({ who, path, address = path, prepare }, demo, phoneOf, options = {}) {
  const client = await demo.as(who);
  const page = await phoneOf(client, options);
  await page.goto(typeof address === 'string' ? address : await address(client, demo));
  await settle(page);
  await prepare?.(page);
  await settle(page);
  return page;
}

/** Without the toggle, which an open dialog covers. The colours change at once. */
export function setTheme(page, theme) {
  return page.evaluate((name) => {
    document.documentElement.dataset.theme = name;
    for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
  }, theme);
}
