import { afterEach, expect, test, vi } from 'vitest';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { addClass, duesOffered, enrol, payDues } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { openSite } from '../../../../test/support/site.ts';
import { importRoll } from '../../../../test/support/tables.ts';
import { mergePeople } from '../../core/people/merge.ts';
import { byMember, readStandings } from './standing.ts';

afterEach(() => vi.useRealTimers());

async function openInDecember() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-12-10T06:00:00Z'), shouldAdvanceTime: true });
  const site = await openSite({ env: { SMTP_URL: '' } });
  const standingOf = async ({ id }, day = '2026-12-10') =>
    byMember(await readStandings(site.services.db, day)).get(id);
  const offers = async ({ id }) =>
    (await duesOffered(site, id)).map(({ title, amountPaise }) => `${title} ${amountPaise / 100}`);
  return {
    site,
    admin: site.admin,
    standingOf,
    offers,
    summary: () => ok(site.admin.get('/api/admin/dues')),
  };
}

const annual = {
  name: 'Annual',
  term: 'yearly',
  per: 'person',
  votes: true,
  feePaise: '500',
  fromYear: 2026,
};
const claimOf = (client, choice, reference) =>
  client.post('/api/pay/claims', { choices: [choice], reference });

test('a committee gets from its roll to working dues, and old years keep their fee', async () => {
  const { site, admin, standingOf, offers, summary } = await openInDecember();
  const [ravi, mina, child, late] = (
    await addHousehold(site, [
      { name: 'Ravi Shah', memberClass: 'Annual', paidUpTo: '2023-24' },
      { name: 'Mina Shah' },
      { name: 'Tara Shah', birthDate: '2020-01-01' },
      {
        name: 'Hari Shah',
        memberClass: 'Annual',
        deathRecordedAt: '2026-11-01T00:00:00Z',
        diedOn: '2026-10-01',
      },
    ])
  ).people;
  const [usha, anil, leela] = (
    await addHousehold(site, [
      { name: 'Usha Rao', memberClass: 'ANNUAL', paidUpTo: '2026-27' },
      { name: 'Anil Rao', memberClass: 'Life' },
      { name: 'Leela Rao', memberClass: 'Anual' },
    ])
  ).people;
  expect((await summary()).unknown.map(({ name, people }) => `${name.toLowerCase()} ${people}`)).toEqual([
    'annual 2',
    'anual 1',
    'life 1',
  ]);

  const add = (body) => admin.post('/api/admin/dues/classes', body);
  expect((await add({ ...annual, feePaise: 'five' })).text).toContain('duesFeeInvalid');
  const { id } = await ok(add({ ...annual, requestId: 'a' }));
  expect(await ok(add({ ...annual, requestId: 'a' }))).toEqual({ id });
  expect((await add({ ...annual, name: 'annual' })).text).toContain('duesClassExists');
  await ok(add({ ...annual, name: 'Life', term: 'life', feePaise: '5,000' }));
  expect(await summary()).toMatchObject({
    good: 2,
    owing: 1,
    owedPaise: 50_000,
    classless: { heads: 1, adults: 2 },
  });
  expect(await offers(ravi), 'while switched off').toEqual([]);

  await ok(admin.patch('/api/admin/settings', { hasDues: true, owesArrears: true }));
  await ok(admin.post(`/api/admin/dues/classes/${id}/members`, { who: 'named', name: 'Anual' }));
  await ok(admin.post(`/api/admin/dues/classes/${id}/members`, { who: 'adults' }));
  expect(await standingOf(mina)).toMatchObject({ status: 'owing', owedYears: [2026] });
  expect([await standingOf(child), await standingOf(late)]).toEqual([undefined, undefined]);
  expect((await standingOf(late, '2026-09-30')).status).toBe('owing');

  const change = (body) => admin.send('PUT', `/api/admin/dues/classes/${id}`, { ...annual, ...body });
  const { version } = (await summary()).classes[0];
  for (const _ of ['sent', 'sent again']) await ok(change({ name: 'Ordinary', feePaise: '600', version }));
  expect((await change({ feePaise: '700', version })).body.code).toBe('editConflict');
  expect(await standingOf(usha)).toMatchObject({ className: 'Ordinary', status: 'paid' });
  expect(await offers(ravi)).toEqual(
    expect.arrayContaining([
      'Dues for 2024-25 to 2026-27 1600',
      'Dues for 2026-27 600',
      'Life membership, and dues for 2024-25 to 2025-26 6000',
    ]),
  );

  const payment = await payDues(site, ravi.id, { method: 'cheque', receivedOn: '2026-11-05' });
  expect(payment.receipt).toContain('Dues for 2024-25 to 2026-27 (Ravi Shah)');
  expect((await change({ per: 'household' })).text).toContain('duesClassInUse');
  expect((await admin.send('DELETE', `/api/admin/dues/classes/${id}`)).status).toBe(409);
  const found = async (standing) =>
    (await ok(admin.get(`/api/admin/people?standing=${standing}`))).rows.map(({ name }) => name);
  expect(await found('good')).toEqual([anil.name, ravi.name, usha.name]);
  expect(await found('owing')).toEqual(expect.arrayContaining([leela.name, mina.name]));
  expect(await found('-')).toEqual([child.name]);

  await ok(
    admin.post(`/api/admin/payments/${payment.id}/bounce`, { bouncedOn: '2026-11-20', reason: 'No funds' }),
  );
  const days = ['2026-11-04', '2026-11-05', '2026-11-19', '2026-11-20'];
  const statuses = await Promise.all(days.map(async (day) => (await standingOf(ravi, day)).status));
  expect(statuses).toEqual(['owing', 'paid', 'paid', 'owing']);

  const waive = (fields) =>
    admin.post(`/api/admin/dues/people/${ravi.id}/waivers`, { holderId: ravi.id, years: [2024], ...fields });
  expect((await waive({ reason: '' })).status).toBe(400);
  for (const _ of ['sent', 'sent again']) await ok(waive({ reason: 'Illness', requestId: 'w' }));
  expect((await waive({ reason: 'Illness' })).body.code).toBe('duesNotOwed');
  expect((await standingOf(ravi)).owedYears).toEqual([2025, 2026]);

  const life = await payDues(site, ravi.id, { life: true });
  expect(life.amountPaise).toBe(550_000);
  expect(await standingOf(ravi, '2030-06-01')).toMatchObject({
    status: 'life',
    className: 'Life',
    owedPaise: 0,
  });
  const refund = (amountPaise) =>
    ok(
      admin.post(`/api/admin/payments/${life.id}/refund`, {
        amountPaise,
        refundedOn: '2026-12-10',
        reason: 'Asked',
      }),
    );
  await refund(50_000);
  expect((await standingOf(ravi)).status).toBe('life');
  await refund(500_000);
  expect(await standingOf(ravi)).toMatchObject({ status: 'owing', owedYears: [2025, 2026] });
});

test('a household pays once, sees only its own standing, and keeps what it paid through moves', async () => {
  const { site, admin, standingOf, summary } = await openInDecember();
  await addClass(site, { name: 'Family', per: 'household', fromYear: 2024 });
  const [head, son, daughter, aunt] = (
    await addHousehold(site, [
      { name: 'Ravi Shah', account: true, memberClass: 'Family', paidUpTo: '2025-26' },
      { name: 'Nirav Shah', account: true },
      { name: 'Krupa Shah' },
      { name: 'Sita Shah' },
    ])
  ).people;
  const [other] = (
    await addHousehold(site, [
      { name: 'Usha Rao', account: true, memberClass: 'Family', paidUpTo: '2023-24' },
    ])
  ).people;

  const [choice] = (await ok(head.client.get('/api/pay/owed'))).items;
  expect((await claimOf(other.client, choice, '600000000009')).body.code).toBe('duesNotOwed');
  const [first] = (await ok(claimOf(head.client, choice, '600000000001'))).ids;
  expect((await claimOf(head.client, choice, '600000000002')).body.code).toBe('claimWaits');
  expect((await ok(son.client.get('/api/family/dues'))).items).toMatchObject([
    { status: 'owing', isClaimed: true },
  ]);
  expect((await ok(other.client.get('/api/family/dues'))).items).toMatchObject([{ name: 'Usha Rao' }]);
  expect((await summary()).paidTwice).toEqual([]);

  await ok(admin.post(`/api/admin/payments/${first}/approve`, {}));
  const [second] = (await ok(claimOf(son.client, choice, '600000000003'))).ids;
  expect((await summary()).paidTwice).toMatchObject([{ name: 'Ravi Shah' }]);
  expect((await admin.get('/api/admin/payments?purpose=dues')).text).toContain('Paid twice');
  await ok(admin.post(`/api/admin/payments/${second}/approve`, {}));
  expect((await admin.get('/api/admin/waiting')).text).toContain('"name":"paidTwice","count":1');
  for (const _ of ['sent', 'sent again'])
    await ok(admin.post(`/api/admin/dues/payments/${second}/carry-forward`));
  expect((await summary()).paidTwice).toEqual([]);
  expect(await standingOf(aunt)).toMatchObject({ status: 'paid', paidUpTo: 2027 });

  const move = (people, to) =>
    ok(admin.post('/api/admin/moves', { personIds: people.map(({ id }) => id), ...to }));
  await move([son], { to: 'new' });
  expect(await standingOf(son)).toMatchObject({ name: 'Nirav Shah', status: 'paid', paidUpTo: 2026 });
  await move([head], { to: 'existing', withId: other.id });
  expect(await standingOf(aunt)).toMatchObject({ status: 'paid', paidUpTo: 2027, rollYear: 2025 });
  expect((await standingOf(other)).owedYears).toEqual([2024, 2025, 2026]);
  await move([daughter, aunt], { to: 'existing', withId: son.id });
  expect(await standingOf(son)).toMatchObject({ status: 'paid', paidUpTo: 2027 });
  expect((await summary()).paidTwice).toEqual([]);

  await addClass(site, { fromYear: 2026 });
  const [kept] = (await addHousehold(site, [{ name: 'Lata Joshi', memberClass: 'Annual' }])).people;
  const [copy] = (await addHousehold(site, [{ name: 'Lata Joshi' }])).people;
  await enrol(site, copy.id);
  await payDues(site, copy.id);
  await site.services.write((tx) => mergePeople(tx, copy, kept));
  expect((await standingOf(kept)).status).toBe('paid');
});

test('what was paid outlasts a change of head, a deleted account and the undoing of an import', async () => {
  const { site, admin, standingOf, summary } = await openInDecember();
  await addClass(site, { name: 'Family', per: 'household', fromYear: 2025 });
  await addClass(site, { fromYear: 2026 });
  const home = await addHousehold(site, [
    { name: 'Ravi Shah', account: true, memberClass: 'Family', paidUpTo: '2024-25' },
    { name: 'Mina Shah' },
    { name: 'Nirav Shah', account: true, memberClass: 'Annual' },
  ]);
  const [ravi, mina, nirav] = home.people;
  const payment = await payDues(site, ravi.id, { years: [2025] });
  const standing = { name: 'Mina Shah', className: 'Family', paidUpTo: 2025, owedYears: [2026] };
  await ok(admin.post(`/api/admin/households/${home.id}/head`, { headId: mina.id }));
  expect(await standingOf(mina)).toMatchObject(standing);

  const data = await ok(ravi.client.post('/api/account/data', { password: PASSWORD }));
  expect(data.duesYears).toMatchObject([{ className: 'Family', year: 2025 }]);
  expect(JSON.stringify(data)).toContain(payment.receiptNumber);
  expect(await summary()).toMatchObject({ owing: 2, owedPaise: 100_000 });
  for (const { client } of [ravi, nirav])
    await ok(client.post('/api/account/deletion', { password: PASSWORD }));
  expect([await standingOf(ravi), await standingOf(nirav)]).toEqual([undefined, undefined]);
  expect(await standingOf(mina)).toMatchObject(standing);
  expect(await summary()).toMatchObject({ owing: 1, owedPaise: 50_000 });
  await ok(admin.get(`/api/payments/${payment.id}/receipt.pdf`));

  await importRoll(
    admin,
    'Name,Mobile,Membership type\nUsha Rao,5550100001,Annual\nAnil Das,5550100002,Annual\nLata Sen,5550100003,Annual',
  );
  const find = async (q) => (await ok(admin.get(`/api/admin/people?q=${q}`))).rows[0];
  const [usha, lata] = [await find('usha'), await find('lata')];
  await payDues(site, usha.id);
  const choices = [{ purpose: 'donation', subject: 'general', amountPaise: 10_100 }];
  await ok(
    admin.post('/api/admin/collections', { requestId: 'a', method: 'cash', personId: lata.id, choices }),
  );
  const [{ id }] = (await ok(admin.get('/api/admin/roll'))).imports;
  expect(await ok(admin.post(`/api/admin/imports/${id}/undo`))).toMatchObject({ removed: 1, kept: 2 });
  expect((await standingOf(usha)).status).toBe('paid');
  expect(await find('anil')).toBeUndefined();

  // He registered before the roll gave him a family and a class.
  await site.member('noClaim', {}, { name: 'Suresh Kale', phone: '5550100004' });
  await importRoll(
    admin,
    'Name,Mobile,Relation,Occupation,Membership type\nSuresh Kale,5550100004,Head,Clerk,Family\nSita Kale,,Wife,,',
  );
  const suresh = await find('suresh');
  await payDues(site, suresh.id);
  const [latest] = (await ok(admin.get('/api/admin/roll'))).imports;
  expect(await ok(admin.post(`/api/admin/imports/${latest.id}/undo`))).toMatchObject({
    removed: 1,
    restored: 1,
  });
  expect(await standingOf(suresh)).toMatchObject({ className: 'Family', status: 'paid' });
  expect(await find('clerk')).toBeUndefined();
});
