// What the rows in src/web/**/screens.rows.ts share.

import { ok } from '../support/client.ts';
import { button } from './fixtures.ts';

export const press = (name) => (page) => button(page, name).first().tap();

export const choose = (text) => async (page) => {
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'invented.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await page.getByText('invented.csv').waitFor();
};

export async function sessionOf(demo, who) {
  return ok((await demo.as(who)).get('/api/session'));
}
