import { afterEach, expect, test, vi } from 'vitest';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { registration } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';
import { usersOf } from '../../../../test/support/tables.ts';
import { DAY } from '../../../shared/platform/dates.ts';

afterEach(() => vi.useRealTimers());

const PHONE = '5550100001';
const EMAIL = 'ramesh@example.org';
const enrol = ({ admin }, name, rest = {}) =>
  ok(admin.post('/api/admin/enrolments', { name, phone: PHONE, ...rest }));
const check = async (site, { link }) =>
  (await site.guest().post('/api/invitations/check', { token: tokenOf(link) })).status;
const join = (person, { link }, agree = true) =>
  person.post('/api/invitations', {
    token: tokenOf(link),
    password: PASSWORD,
    confirmPassword: PASSWORD,
    agree,
  });

test('someone without e-mail joins once, and logs in by phone until the family shares it', async () => {
  const site = await openSite();
  const ramesh = site.guest();
  const invitation = await enrol(site, 'Ramesh Shah');
  expect(invitation).toMatchObject({ isMailed: false, isLocal: true });
  expect(decodeURIComponent(invitation.whatsAppUrl)).toMatch(
    new RegExp(`wa.me/91${PHONE}[^]*${invitation.link}`),
  );
  const again = await site.admin.post('/api/admin/enrolments', { name: 'shah ramesh', phone: PHONE });
  expect(again.body.code).toBe('alreadyEnrolled');
  expect((await ramesh.logIn(PHONE)).body.code).toBe('notJoinedYet');

  expect(messagesOf(await join(ramesh, invitation, false))).toHaveProperty('agree');
  const both = await Promise.all([join(ramesh, invitation), join(ramesh, invitation)]);
  expect(both.map(({ status }) => status).sort()).toEqual([204, 410]);
  expect((await ok(ramesh.get('/api/session'))).account).toMatchObject({
    status: 'member',
    mustAgree: false,
  });

  const sita = await enrol(site, 'Sita Shah');
  await ok(site.guest().logIn('55501 00001'));
  await ok(join(site.guest(), sita));
  expect((await site.guest().logIn(PHONE)).body.code).toBe('phoneShared');
  await ok(site.guest().logIn('Sita'));
});

test('an invitation lasts 90 days, and a new one ends it', async () => {
  const site = await openSite();
  const first = await enrol(site, 'Ramesh Shah');
  const second = await ok(site.admin.post(`/api/admin/accounts/${first.accountId}/invitation`));
  expect(await check(site, first)).toBe(410);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 89.9 * DAY });
  expect(await check(site, second)).toBe(200);
  vi.setSystemTime(Date.now() + 0.2 * DAY);
  expect(await check(site, second)).toBe(410);
});

test('nobody is mailed twice, unless a correction ended their invitation', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const { accountId } = await enrol(site, 'Ramesh Shah', { email: 'wrong@example.org' });
  const sita = await enrol(site, 'Sita Shah', { email: 'sita@example.org' });
  const mailAll = async () => (await ok(admin.post('/api/admin/invitations/mail'))).count;
  const correct = (changes) => admin.patch(`/api/admin/accounts/${accountId}`, changes);
  const astray = await mailbox.waitFor('wrong@example.org', /invited/);
  expect(await mailAll()).toBe(0);

  expect(messagesOf(await correct({ email: 'sita@example.org' }))).toHaveProperty('email');
  await ok(correct({ email: EMAIL }));
  expect([await check(site, astray), await mailAll(), await mailAll()]).toEqual([410, 1, 0]);
  await mailbox.waitFor(EMAIL, /invited/);
  await ok(correct({ phone: '5550100002' }));
  await ok(admin.post('/api/admin/invitations/slips', {}));
  expect(await mailAll()).toBe(1);
  await ok(join(site.guest(), await mailbox.waitFor(EMAIL, /invited/, 2)));
  await ok(site.guest().logIn(EMAIL));

  // His link was only in his mail. Hers was also shown to the admin, so it proves nothing.
  await ok(join(site.guest(), sita));
  const isConfirmed = async (id) => (await ok(admin.get(`/api/admin/accounts/${id}`))).emailConfirmed;
  expect([await isConfirmed(accountId), await isConfirmed(sita.accountId)]).toEqual([true, false]);
  await mailbox.waitFor('sita@example.org', /Confirm/);
  expect(mailbox.to(EMAIL, /Confirm/)).toEqual([]);
});

test('slips are one PDF for those who have not joined, and end no invitation', async () => {
  const site = await openSite();
  const [ramesh, sita] = [await enrol(site, 'Ramesh Shah'), await enrol(site, 'Sita Shah')];
  await enrol(site, 'Mohan Shah');
  await ok(join(site.guest(), sita));
  const text = textOf((await site.admin.post('/api/admin/invitations/slips', {})).bytes);
  expect(['Ramesh', 'Mohan', 'Sita'].filter((name) => text.includes(name))).toEqual(['Ramesh', 'Mohan']);
  expect(await check(site, ramesh)).toBe(200);
  expect(await site.logged('roll.slipsPrinted')).toHaveLength(1);
});

test('someone who registers anyway waits beside their entry, and approval joins the two', async () => {
  const site = await openSite();
  const { admin } = site;
  const entry = await enrol(site, 'Ramesh K. Shah', { email: EMAIL });
  await enrol(site, 'Sita Shah');
  const ramesh = await site.incoming({ name: 'Ramesh Shah', phone: PHONE, email: EMAIL });
  const son = await site.incoming({ name: 'Amit Ramesh Shah', phone: PHONE });
  await ok(admin.patch(`/api/admin/accounts/${entry.accountId}`, { name: 'Ramesh Kumar Shah' }));
  const { rollEntries } = await ok(admin.get(`/api/admin/accounts/${ramesh.id}`));
  expect(Object.fromEntries(rollEntries.map(({ name, isLikely }) => [name, isLikely]))).toEqual({
    'Ramesh Kumar Shah': true,
    'Sita Shah': false,
  });

  await ok(admin.post('/api/admin/approvals', { ids: [son.id, ramesh.id] }));
  expect(await check(site, entry)).toBe(410);
  expect(await usersOf(admin, 'status=notJoined')).toMatchObject([{ name: 'Sita Shah' }]);
});

test('the admin can keep a namesake apart from the entry, or choose an entry of another name', async () => {
  const site = await openSite();
  const entry = await enrol(site, 'Ramesh Shah');
  async function approve(name, rollEntryId) {
    const { id } = await site.incoming({ name, phone: PHONE });
    return site.admin.post(`/api/admin/accounts/${id}/approve`, { rollEntryId });
  }
  await ok(approve('Ramesh Shah', null));
  expect(await check(site, entry)).toBe(200);
  await ok(approve('Bablu', entry.accountId));
  const entries = await site.services.db.selectFrom('logEntries').select(['accountId', 'code']).execute();
  const heirId = entries.find(({ code }) => code === 'roll.merged').accountId;
  expect(entries).toContainEqual({ accountId: heirId, code: 'roll.enrolled' });
  expect((await approve('Pappu', entry.accountId)).body.code).toBe('rollEntryGone');
});

test('a username that the roll made up does not keep its own person from registering', async () => {
  const site = await openSite();
  const gita = { name: 'Gita Vora', phone: '+915550007001' };
  await ok(site.admin.post('/api/admin/enrolments', gita));
  expect((await site.guest().post('/api/registrations', registration({ username: 'gita' }))).status).toBe(
    409,
  );
  const { id } = await site.incoming({ ...gita, username: 'gita' });
  await ok(site.admin.post(`/api/admin/accounts/${id}/approve`));
  expect((await ok(site.admin.get('/api/admin/accounts?q=vora'))).rows).toMatchObject([
    { id, username: 'gita' },
  ]);
});
