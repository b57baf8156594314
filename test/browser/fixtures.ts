import { test as base, expect } from '@playwright/test';
import { Client, ok, PASSWORD } from '../support/client.ts';
import { hostSite } from '../support/host.ts';
import { foundAssociation } from '../support/people.ts';
import { serve } from '../support/program.ts';
import { freshStorage } from '../support/storage.ts';
import { installFocusProbe } from './focus-probe.ts';
import { shown } from './shown-language.ts';

async function watchedContext(browser, options, faults) {
  const context = await browser.newContext(options);
  await context.addInitScript(installFocusProbe);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (line) => {
    if (/Content Security Policy|IntlError|_MESSAGE|FORMATTING_ERROR/.test(line.text()))
      faults.push(line.text());
  });
  return context;
}

const cookiesOf = ({ cookies = [], url }) => [...cookies].map(([name, value]) => ({ name, value, url }));

export const test = base.extend({
  /** The server on an empty data folder, with a local SMTP listener. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async installation({}, use) {
    let close;
    await use(
      await hostSite({}, (closing) => {
        close = closing;
      }),
    );
    await close();
  },

  async site({ installation }, use) {
    await use({ ...installation, ...(await foundAssociation(installation.url, installation.setupLink)) });
  },

  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const storage = await freshStorage();
      const server = await serve(storage.env, ['demo', '--password', PASSWORD]);
      const { url } = server;
      const [matrimonyLink] = await server.printed(/http\S+approve-matrimony\S+/);
      const [userLink] = await server.printed(/http\S+approve-user\S+/);
      async function as(username) {
        const client = new Client(url);
        if (username !== 'guest') await ok(client.logIn(`${username}@example.org`));
        return client;
      }
      await use({ url, userLink, matrimonyLink, as });
      await server.stop();
      await storage.remove();
    },
    { scope: 'worker' },
  ],

  /** Opens a browser of its own for a person, signed in as their client is. A script error fails the test. */
  async phoneOf({ browser }, use) {
    const contexts = [];
    const faults = [];
    await use(async (client, options = {}) => {
      const context = await watchedContext(browser, { baseURL: client.url, ...options }, faults);
      contexts.push(context);
      await context.addCookies(cookiesOf(client));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  demoTab: [
    async ({ browser, demo }, use, { project }) => {
      const faults = [];
      const context = await watchedContext(browser, { ...project.use, baseURL: demo.url }, faults);
      await use({ page: await context.newPage(), faults });
      await context.close();
    },
    { scope: 'worker' },
  ],

  /** Like `phoneOf` for one person of the demo, in a tab that is used again, with the app's code already compiled. */
  async sharedPhoneOf({ demoTab: { page, faults }, viewport }, use) {
    await use(async (client) => {
      await page.context().clearCookies();
      await page.context().addCookies(cookiesOf(client));
      await page.setViewportSize(viewport);
      return page;
    });
    // An address of the same site without the app, so that nothing writes to the storage once it is cleared.
    await page.goto('/api/health');
    await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
    expect(faults.splice(0)).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name: shown(name), exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });

export async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields))
    await scope.getByLabel(shown(label), { exact: true }).fill(value);
}

export async function logIn(page, email, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await button(page, 'LOG IN').tap();
}

export async function confirm(page, fields = {}) {
  const dialog = page.getByRole('dialog', { name: shown('Are you sure?') });
  await fill(dialog, fields);
  await button(dialog, 'Yes, confirm!').tap();
}

export async function fromMenu(page, name) {
  await button(page, 'Menu').tap();
  await page.getByRole('dialog').getByText(name, { exact: true }).tap();
}

export async function see(page, text) {
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
}
