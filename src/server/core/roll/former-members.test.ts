import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';
import { importRoll, sendTable, usersOf } from '../../../../test/support/tables.ts';

const PHONE = '5550100001';
const outline = ({ rows }) =>
  rows.map(({ action, problem, warnings }) => problem?.code ?? warnings[0]?.code ?? action);

async function siteWithout(person) {
  const site = await openSite();
  const { accountId } = await ok(site.admin.post('/api/admin/enrolments', person));
  await ok(site.admin.delete(`/api/admin/accounts/${accountId}`));
  return site;
}

test('a removed member is held back however the roll writes them, and their family is not', async () => {
  const { admin } = await siteWithout({ name: 'Ramesh Shah', phone: PHONE, email: 'r@example.org' });
  const roll = [
    'Name,Mobile,WhatsApp,Email',
    `Ramesh Shah,${PHONE},,`,
    `Shri Rameshbhai K. Shah,${PHONE},,`,
    `श्री. रमेश शाह,${PHONE},,`,
    `"Shah, Ramesh",9876543210,${PHONE},`,
    'Bablu,5550100003,,r@example.org',
    `Sita Ramesh Shah,${PHONE},,`,
    'Ramesh Shah,5550100004,,',
  ].join('\n');
  expect(outline(await importRoll(admin, roll))).toEqual([
    ...Array(5).fill('rowFormerMember'),
    'add',
    'rowNameOfFormerMember',
  ]);
  expect(await usersOf(admin, 'status=notJoined')).toHaveLength(2);
});

test('an admin admits a held row, which is logged, and later imports leave it alone', async () => {
  const site = await siteWithout({ name: 'Ramesh Shah', phone: PHONE });
  const roll = `Name,Mobile\nRamesh Shah,${PHONE}`;
  expect(outline(await ok(sendTable(site.admin, '/api/admin/imports?admit=3', roll)))).toEqual([
    'rowFormerMember',
  ]);
  expect(outline(await ok(sendTable(site.admin, '/api/admin/imports?admit=2', roll)))).toEqual([
    'rowAdmitted',
  ]);
  expect(await site.logged('roll.admitted')).toHaveLength(1);
  expect(outline(await importRoll(site.admin, roll))).toEqual(['same']);
});

test('enrolling a removed member by hand needs the same decision', async () => {
  const ramesh = { name: 'Ramesh Shah', phone: PHONE };
  const site = await siteWithout(ramesh);
  expect(await site.admin.post('/api/admin/enrolments', ramesh)).toMatchObject({
    status: 409,
    body: { code: 'formerMember' },
  });
  await ok(site.admin.post('/api/admin/enrolments', { ...ramesh, admit: true }));
  expect(await site.logged('roll.admitted')).toHaveLength(1);
});
