import { ok } from '../support/client.ts';
import { until } from '../support/wait.ts';
import { fillBooks } from './books.ts';
import { fillConvenorsWork } from './convenor.ts';
import { fillMatrimony } from './matrimony.ts';
import { fillNews } from './news.ts';
import { fillRegister } from './register.ts';

// The rows of these five are written by hand, in shapes that the product need never store.
const rowFiles = import.meta.glob(
  [
    '../../src/server/*/*/personal-data.rows.ts',
    '!**/core/{accounts,broadcasts,people,push,send-next}/personal-data.rows.ts',
  ],
  { eager: true },
);

const PARTS = ['hasAnnouncements', 'hasDirectory', 'hasDonations', 'hasDues', 'hasEvents', 'hasPush'];

async function pdfsAreMade({ services: { db } }) {
  for (const table of ['booklets', 'meetPdfs', 'printedDirectories', 'voterLists']) {
    const making = db.selectFrom(table).select('id').where('status', '=', 'making');
    await until(async () => !(await making.executeTakeFirst()), table);
  }
}

/** Puts a few rows in every table. Gives the people who can log in, the admin first. All are invented. */
export async function fillCommunity(site) {
  const { admin } = site;
  await ok(admin.patch('/api/admin/settings', Object.fromEntries(PARTS.map((part) => [part, true]))));
  const people = [admin];
  for (const fill of [fillMatrimony, fillConvenorsWork, fillRegister, fillBooks, fillNews])
    people.push(...(await fill(site)));
  for (const { personWithRows } of Object.values(rowFiles))
    if (personWithRows) people.push(await personWithRows(site));
  // Last, since a change among the voters withdraws their list.
  await ok(admin.post('/api/admin/voter-lists', {}));
  await pdfsAreMade(site);
  return people;
}
