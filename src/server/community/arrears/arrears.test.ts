import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addClass, duesOffered, payDues, thisYear } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { pagesOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { updateAccount } from '../../core/accounts/commands.ts';
import { claimChoices } from '../../core/payments/choices.ts';
import { payerOfPerson } from '../../core/payments/payers.ts';

const REMINDERS = '/api/admin/arrears/reminders';
const annual = { memberClass: 'Annual' };
const lastYear = thisYear - 1;

async function claimDues(site, person) {
  const [choice] = await duesOffered(site, person.id);
  const facts = { note: 'Paid', originKey: null };
  const claims = await site.services.write((tx) =>
    claimChoices(tx, null, payerOfPerson(person), [choice], facts),
  );
  return claims[0];
}

test('arrears are listed, and each family is reminded once, until it pays', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  await addClass(site);
  const classId = await addClass(site, { name: 'Family', per: 'household', feePaise: 120_000 });
  const family = async (area, ...people) => (await addHousehold(site, people, { area })).people;
  const [usha, vasant] = await family(
    'Aundh',
    { name: 'Usha Damle', account: true, ...annual, paidUpTo: nameOfFinancialYear(thisYear - 3) },
    { name: 'Vasant Damle', account: true, ...annual, memberNumber: 'M-77', occupation: 'Dentist' },
  );
  const [kiran] = await family('Baner', { name: 'Kiran Shah', account: true, memberClass: 'Family' });
  const [mohan] = await family('Baner', { name: 'Mohan Rao', account: true, ...annual });
  const [gita] = await family('Baner', { name: 'Gita Vora', phone: '+915550100009', ...annual });
  await family(null, { name: '=Anil Joshi', ...annual });
  await claimDues(site, mohan);
  await site.services.write((tx) => updateAccount(tx, kiran.client.id, { language: 'mr' }));

  const list = (query = '') => ok(admin.get(`/api/admin/arrears?${query}`));
  const names = async (query) => (await list(query)).rows.map(({ name }) => name);
  const rowOf = async ({ name }) => (await list(`q=${name}`)).rows[0];
  expect(await list()).toMatchObject({ total: 6, owedPaise: 470_000, areas: ['Aundh', 'Baner'] });
  expect(await rowOf(usha)).toMatchObject({
    years: [thisYear - 2, lastYear, thisYear],
    owedPaise: 150_000,
    mailedAt: null,
  });
  expect(await rowOf(mohan)).toMatchObject({ isClaimed: true, owedPaise: 50_000 });
  expect(await list('area=Aundh')).toMatchObject({ total: 2, owedPaise: 200_000 });
  expect(await names(`classId=${classId}`)).toEqual(['Kiran Shah']);
  expect(await names('q=दामले')).toEqual(['Usha Damle', 'Vasant Damle']);
  expect(await names('q=m-77')).toEqual(['Vasant Damle']);
  expect(await names('q=55501 00009')).toEqual(['Gita Vora']);
  expect(await names('q=dentist')).toEqual([]);

  const counts = { sendsMail: true, byMail: 2, onHomeOnly: 0, unreached: 2, claimed: 1, withoutPhone: 1 };
  expect(await ok(admin.get(REMINDERS))).toMatchObject(counts);
  const presses = await Promise.all([ok(admin.post(REMINDERS)), ok(admin.post(REMINDERS))]);
  expect(presses.map(({ count }) => count).sort()).toEqual([0, 2]);
  expect(await ok(admin.get(REMINDERS))).toMatchObject({ byMail: 0, reminded: 2 });
  const years = `${nameOfFinancialYear(thisYear - 2)} – ${nameOfFinancialYear(thisYear)}`;
  const mail = await mailbox.waitFor(usha.client.email, /dues/);
  expect(mail.text).toContain(`₹2,000 of membership dues still to come from your family, for ${years}.`);
  expect((await mailbox.waitFor(kiran.client.email, /वर्गणी/)).text).toContain('₹1,200');
  await site.mailIsSent();
  expect(mailbox.mails.filter(({ subject }) => /reminder|आठवण/.test(subject))).toHaveLength(2);
  expect((await rowOf(vasant)).mailedAt).not.toBeNull();
  expect(await site.logged('arrears.reminded')).toHaveLength(1);

  const step = (action, personId) =>
    ok(admin.post('/api/admin/send-next/arrears', { step: { action, personId } }));
  const first = await step('resume');
  expect(first).toMatchObject({ left: 3, current: { personId: gita.id } });
  expect(decodeURIComponent(first.current.whatsAppUrl)).toMatch(/915550100009.*Gita Vora.*₹500/s);
  await step('opened', gita.id);
  expect(await step('opened', gita.id)).toMatchObject({ opened: 1, current: { personId: kiran.id } });
  expect(await site.logged('arrears.whatsAppOpened')).toHaveLength(1);
  expect((await rowOf(gita)).whatsAppAt).not.toBeNull();

  const csv = (
    await admin.post('/api/admin/arrears/export', { format: 'csv', classId: undefined, q: 'joshi' })
  ).text;
  expect(csv.trim().split('\r\n')).toEqual([
    expect.stringContaining('Name,Phone'),
    expect.stringMatching(/\t=Anil Joshi.*,500,/),
  ]);

  const shown = async ({ client }) =>
    (await ok(client.get('/api/notices'))).items.filter(({ title }) => /reminder|आठवण/.test(title)).length;
  expect([await shown(usha), await shown(vasant), await shown(kiran), await shown(mohan)]).toEqual([
    1, 0, 1, 0,
  ]);
  await claimDues(site, kiran);
  await payDues(site, vasant.id);
  expect([await shown(usha), await shown(kiran)]).toEqual([0, 0]);
  expect(await step('resume')).toMatchObject({ left: 1, current: { personId: usha.id } });

  await site.restart({ SMTP_URL: '' });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * DAY });
  onTestFinished(() => vi.useRealTimers());
  for (const client of [admin, usha.client]) await ok(client.logIn(client.email));
  expect(await ok(admin.get(REMINDERS))).toMatchObject({
    sendsMail: false,
    byMail: 0,
    onHomeOnly: 1,
    claimed: 2,
  });
  expect(await ok(admin.post(REMINDERS))).toEqual({ count: 1 });
  expect(await shown(usha)).toBe(1);

  await ok(admin.patch('/api/admin/settings', { hasDues: false }));
  expect(await shown(usha)).toBe(0);
  expect((await admin.post(REMINDERS)).body.code).toBe('remindersNeedDues');
});

test("the voters' list is as of its date, on screen, in a sheet and in print", async () => {
  const site = await openSite();
  const { admin } = site;
  const day = (monthAndDay) => `${lastYear}-${monthAndDay}`;
  const asOf = day('09-30');
  await addClass(site, { fromYear: lastYear });
  await addClass(site, { name: 'Life', term: 'life' });
  await addClass(site, { name: 'Friend', term: 'life', votes: false });
  await addClass(site, { name: 'Family', term: 'life', per: 'household' });
  const [life, old] = [{ memberClass: 'Life' }, { ...annual, joinedOn: day('04-01') }];
  const died = (diedOn) => ({ ...life, diedOn, deathRecordedAt: new Date().toISOString() });
  const { people } = await addHousehold(
    site,
    [
      { name: 'Anil OnTime', ...old, memberNumber: 'M-1' },
      { name: 'Bina DayLate', ...old },
      { name: 'Chitra Claims', ...old },
      { name: 'Dev Eighteen', ...life, birthDate: `${lastYear - 18}-09-30` },
      { name: 'Esha Seventeen', ...life, birthDate: `${lastYear - 18}-10-01` },
      { name: 'Farid DiedAfter', ...died(day('10-01')) },
      { name: 'Gita DiedBefore', ...died(day('09-29')) },
      { name: 'Hema NeverPaid', ...annual },
      { name: 'Hari Friend', memberClass: 'Friend' },
      { name: 'Indu JoinedAfter', ...life, joinedOn: day('10-01') },
    ],
    { area: 'Aundh' },
  );
  await addHousehold(site, [
    { name: 'Jaya Head', memberClass: 'Family' },
    { name: 'Kiran Son', memberClass: 'Family' },
  ]);
  await addHousehold(
    site,
    Array.from({ length: 25 }, (_, at) => ({ name: `Zarina ${at}`, ...life })),
  );
  await payDues(site, people[0].id, { years: [lastYear], receivedOn: asOf });
  await payDues(site, people[1].id, { years: [lastYear], receivedOn: day('10-01') });
  await claimDues(site, people[2]);

  const voters = await ok(admin.get(`/api/admin/voters?asOf=${asOf}`));
  expect(voters).toMatchObject({ asOf, total: 29, waitingClaims: 1 });
  expect(voters.rows.slice(0, 5)).toMatchObject([
    { serial: 1, name: 'Anil OnTime', memberNumber: 'M-1', className: 'Annual', area: 'Aundh' },
    { serial: 2, name: 'Dev Eighteen' },
    { serial: 3, name: 'Farid DiedAfter', hasDied: true },
    { serial: 4, name: 'Jaya Head', isForHousehold: true },
    { serial: 5, name: 'Zarina 0' },
  ]);
  const nextDay = await ok(admin.get(`/api/admin/voters?asOf=${day('10-01')}`));
  expect(
    nextDay.rows
      .slice(0, 6)
      .map(({ name }) => name[0])
      .join(''),
  ).toBe('ABDEIJ');
  for (const [date, code] of [
    ['2999-01-01', 'cutOffInFuture'],
    ['2025-02-30', 'dateInvalid'],
  ])
    expect((await admin.get(`/api/admin/voters?asOf=${date}`)).body.errors).toMatchObject([
      { field: 'asOf', code },
    ]);

  const csv = (await admin.post('/api/admin/voters/export', { format: 'csv', asOf })).text
    .trim()
    .split('\r\n');
  expect(csv).toHaveLength(30);
  expect(csv[4]).toMatch(new RegExp(`^4,Jaya Head \\(for the family\\),,Family,.*${asOf}`));

  const order = { id: 'first', asOf };
  for (const _ of [1, 2]) await ok(admin.post('/api/admin/voter-lists', order));
  const lists = async () => (await ok(admin.get('/api/admin/voter-lists'))).items;
  await until(async () => (await lists())[0].status === 'ready', 'the list');
  expect(await site.logged('voters.made')).toHaveLength(1);
  const file = () => admin.get('/api/admin/voter-lists/first/voters.pdf');
  const pages = pagesOf((await file()).bytes).map(({ text }) => text.replace(/\s+/g, ' '));
  expect(pages).toHaveLength(2);
  for (const [at, page] of pages.entries())
    for (const words of [
      `Page ${at + 1} of 2`,
      `29 voters as of 30 September ${lastYear}`,
      'Signature',
      '1 payment still waits',
    ])
      expect(page).toContain(words);
  expect(pages[0]).toContain('1 Anil OnTime M-1 Annual Aundh 2 Dev Eighteen Life Aundh 3 Late Farid');
  expect(pages[1]).toContain('29 Zarina 9');

  // Money that came after the cut-off leaves the list alone. Money that is found to have come before it does not.
  await payDues(site, people[1].id);
  expect((await file()).status).toBe(200);
  await payDues(site, people[2].id, { receivedOn: day('09-01'), years: [lastYear] });
  expect((await file()).status).toBe(404);
  expect(await lists()).toEqual([]);
  expect(await site.logged('voters.withdrawn')).toHaveLength(1);

  await ok(admin.post('/api/admin/voter-lists', { id: 'second', asOf }));
  await ok(admin.delete(`/api/admin/people/${people[3].id}`));
  expect(await site.logged('voters.withdrawn')).toHaveLength(2);
});
