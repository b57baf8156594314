import { test as base, expect } from '@playwright/test';
import { Client, ok, PASSWORD } from '../support/client.ts';
import { openMailbox } from '../support/mailbox.ts';
import { foundAssociation } from '../support/people.ts';
import { serve } from '../support/program.ts';
import { freshStorage } from '../support/storage.ts';
import { shown } from './shown-language.ts';

export const test = base.extend({
  /** `aangan serve` on an empty data folder, with a local SMTP listener. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async installation({}, use) {
    const [storage, mailbox] = [await freshStorage(), await openMailbox()];
    const env = { ...storage.env, SMTP_URL: mailbox.url, TZ: 'Asia/Kolkata' };
    let server = await serve(env);
    await server.printed(/"job":"sweep"/);
    await use({
      url: server.url,
      setupLink: await server.setupLink(),
      mailbox,
      stop: () => server.stop(),
      async start(changes = {}) {
        server = await serve({ ...env, PORT: server.port, ...changes });
      },
    });
    await server.stop();
    await mailbox.stop();
    await storage.remove();
  },

  async site({ installation }, use) {
    await use({ ...installation, ...(await foundAssociation(installation.url, installation.setupLink)) });
  },

  demo: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const storage = await freshStorage();
      const server = await serve(storage.env, ['demo', '--password', PASSWORD]);
      const [matrimonyLink] = await server.printed(/http\S+approve-matrimony\S+/);
      const [userLink] = await server.printed(/http\S+approve-user\S+/);
      async function as(username) {
        const client = new Client(server.url);
        if (username !== 'guest') await ok(client.logIn(`${username}@example.org`));
        return client;
      }
      await use({ url: server.url, userLink, matrimonyLink, as });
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
      const context = await browser.newContext({ baseURL: client.url, ...options });
      contexts.push(context);
      await context.addCookies(
        [...(client.cookies ?? [])].map(([name, value]) => ({ name, value, url: client.url })),
      );
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on(
        'console',
        (line) =>
          /Content Security Policy|IntlError|_MESSAGE|FORMATTING_ERROR/.test(line.text()) &&
          faults.push(line.text()),
      );
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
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
  await button(page, 'LOG IN').click();
}

export async function confirm(page, fields = {}) {
  const dialog = page.getByRole('dialog', { name: shown('Are you sure?') });
  await fill(dialog, fields);
  await button(dialog, 'Yes, confirm!').click();
}

export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
}

export async function see(page, text) {
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
}
