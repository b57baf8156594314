// The largest contentful paint of a first visit and of a return, at 1.6 Mbit/s, 150 ms and a four times slower CPU.

import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { ensureChromium } from '../scripts/chromium.mjs';
import { firstVisit, inLanguage, isCode, kilobytesOf } from '../test/browser/first-visit.ts';
import { Client, ok, PASSWORD } from '../test/support/client.ts';
import { started, storage } from '../test/support/site.ts';

const RUNS = 5;

const middleOf = (visits) =>
  visits.toSorted((one, other) => one.largestPaint - other.largestPaint)[RUNS >> 1];

test('a first visit', { timeout: 600_000 }, async () => {
  const { url } = await started((await storage('')).env, ['demo', '--password', PASSWORD]);
  const groom = new Client(url);
  await ok(groom.logIn('groom'));
  const browser = await chromium.launch({ executablePath: await ensureChromium(), args: ['--disable-gpu'] });
  onTestFinished(() => browser.close());

  for (const [path, language] of [
    ['/login', 'en'],
    ['/login', 'hi'],
    ['/matrimony', 'en'],
    ['/matrimony', 'hi'],
  ]) {
    await ok(groom.put('/api/account/language', { language }));
    const [visits, returns] = [[], []];
    while (visits.length < RUNS) {
      const context = await browser.newContext({
        baseURL: url,
        viewport: { width: 360, height: 740 },
        ...inLanguage(url, language),
      });
      if (path !== '/login')
        await context.addCookies([...groom.cookies].map(([name, value]) => ({ name, value, url })));
      for (const list of [visits, returns]) {
        const page = await context.newPage();
        list.push(await firstVisit(page, path, { isSlow: true }));
        await page.close();
      }
      await context.close();
    }
    const { largestPaint, shift, requests } = middleOf(visits);
    const [code, all] = [requests.filter(isCode), requests].map((some) => kilobytesOf(some).toFixed(0));
    console.log(
      `${path} in ${language}: paint ${largestPaint.toFixed(0)} ms, shift ${shift.toFixed(3)}, ${code} kB of code, ${all} kB in all; on return ${middleOf(returns).largestPaint.toFixed(0)} ms`,
    );
    expect(largestPaint).toBeGreaterThan(0);
  }
});
