import { Readable } from 'node:stream';
import sharp from 'sharp';
import { afterEach, expect, test, vi } from 'vitest';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { addFund } from '../../../../test/support/donations.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { openSite } from '../../../../test/support/site.ts';
import { freePort, until } from '../../../../test/support/wait.ts';
import { DAY, dateIn } from '../../../shared/platform/dates.ts';
import { filesInUse } from '../../platform/files/in-use.ts';
import { condolenceJob, purgeAnnouncements } from './removal.ts';

const ADMIN = '/api/admin/announcements';
const PDF = Buffer.from('%PDF-1.4\nAn agenda\n%%EOF\n');
const inDays = (days) => dateIn('Asia/Kolkata', new Date(Date.now() + days * DAY));
const titles = async (client, path = '/api/announcements') =>
  (await ok(client.get(path))).items.map(({ title }) => title);
const statusOf = async (request) => (await request).status;
const codesOf = async (request) => {
  const { body } = await request;
  return body.errors?.map(({ field, code }) => `${field} ${code}`) ?? [body.code];
};
const sendPdf = (client, content = PDF) =>
  client.upload('/api/announcement-files/pdf', content, { field: 'file' });
const sendPicture = async (client) => ok(client.upload('/api/announcement-files/picture', await anyPhoto()));
const switchOn = ({ admin }) => ok(admin.patch('/api/admin/settings', { hasAnnouncements: true }));
async function keptFiles({ services }) {
  const keys = await Readable.from(services.files.keys()).toArray();
  return keys.filter((key) => key.startsWith('announcements/'));
}
const mailRows = ({ services }) =>
  services.db.selectFrom('mails').selectAll().where('code', '=', 'announcement').execute();

afterEach(() => vi.useRealTimers());

test('a notice and its file reach only their audience, and an edit is shown and kept', async () => {
  const site = await openSite();
  const { admin, mailbox } = site;
  const [guest, member] = [site.guest(), await site.member()];
  const publish = async (body) => (await ok(admin.post(ADMIN, body))).id;
  const pageOf = async (id) => (await guest.get(`/public-notice?id=${id}`)).text;

  const quiet = await publish({ title: 'Hall', text: 'Open again' });
  const open = await publish({ title: 'Fair "A" <b>', text: 'Come {all}', isPublic: true });
  for (const path of ['', `/${open}`]) {
    expect(await statusOf(member.get(`/api/announcements${path}`))).toBe(404);
    expect(await statusOf(guest.get(`/api/public-announcements${path}`))).toBe(404);
  }
  expect(await statusOf(sendPdf(member))).toBe(404);
  expect(await statusOf(member.post('/api/my-announcements', { title: 'A', text: 'B' }))).toBe(404);
  expect(await pageOf(open)).not.toContain('og:');
  await switchOn(site);
  expect(await pageOf(open)).toContain('og:title" content="Fair &#34;A&#34; &#60;b&#62; · Example Samaj"');
  expect(await pageOf(quiet)).toContain('og:title" content="Example Samaj"');
  expect(await pageOf(quiet)).not.toContain('Open again');

  expect(await codesOf(sendPdf(admin, await anyPhoto()))).toEqual(['notPdf']);
  expect(await codesOf(sendPdf(admin, PDF.subarray(0, 15)))).toEqual(['notPdf']);
  expect(await codesOf(sendPdf(admin, Buffer.alloc(5 * 2 ** 20 + 1, PDF)))).toEqual(['fileTooLarge']);
  const [agenda, others] = [await ok(sendPdf(admin)), await sendPicture(member)];
  expect(await statusOf(member.get(`/api/announcement-files/${agenda.id}`))).toBe(404);
  const bad = { kind: 'appeal', endsOn: inDays(-1), fundId: 'none', fileId: others.id };
  expect(await codesOf(admin.post(ADMIN, bad))).toEqual([
    'title answerRequired',
    'endsOn noticeEndPast',
    'fundId fundHasNoPage',
    'fileId attachmentGone',
  ]);

  const meeting = { kind: 'meeting', title: 'AGM', text: 'At <i>ten</i>', isPinned: true, fileId: agenda.id };
  const [id, same] = await Promise.all([1, 2].map(() => publish({ ...meeting, requestId: 'one' })));
  expect(same).toBe(id);
  await mailbox.waitFor(member.email, /AGM/);
  const download = await member.get(`/api/announcement-files/${agenda.id}`);
  expect([download.bytes, download.headers.get('content-disposition')]).toEqual([
    PDF,
    'attachment; filename="notice.pdf"',
  ]);
  expect(await statusOf(guest.get(`/api/public-announcement-files/${agenda.id}`))).toBe(404);
  expect(await statusOf(guest.get(`/api/public-announcements/${id}`))).toBe(404);
  expect(await titles(guest, '/api/public-announcements')).toEqual(['Fair "A" <b>']);

  const { version } = await ok(admin.get(`${ADMIN}/${id}`));
  const picture = await sendPicture(admin);
  const moved = { ...meeting, kind: 'general', text: 'At noon', fileId: picture.id, isPublic: true, version };
  await ok(admin.put(`${ADMIN}/${id}`, moved));
  expect(await codesOf(admin.put(`${ADMIN}/${id}`, { ...moved, text: 'At one' }))).toEqual(['editConflict']);
  expect(await ok(guest.get(`/api/public-announcements/${id}`))).toMatchObject({
    kind: 'meeting',
    editedAt: expect.any(String),
    versions: [{ text: 'At <i>ten</i>', file: agenda }],
    shareText: `AGM\n\nAt noon\n\nExample Samaj\n${site.services.config.publicUrl}/public-notice?id=${id}`,
  });
  const { bytes } = await guest.get(`/api/public-announcement-files/${picture.id}`);
  expect((await sharp(bytes).metadata()).format).toBe('jpeg');
  expect(await filesInUse(site.services, site.services.db, 'backedUp')).toContain(
    `announcements/${agenda.id}.pdf`,
  );
  for (const _ of [1, 2])
    await ok(admin.put(`${ADMIN}/${id}`, { ...moved, tellsAgain: true, requestId: 'two' }));
  await mailbox.waitFor(member.email, /Updated: AGM/);
  await site.mailIsSent();
  expect(mailbox.to(member.email).at(-1).text).toContain('At noon');
  expect(mailbox.to(member.email).filter(({ subject }) => /AGM|Hall|Fair/.test(subject))).toHaveLength(2);

  await ok(admin.patch('/api/admin/settings', { hasDonations: true }));
  const fundId = await addFund(admin, { hasAppeal: true });
  const appeal = await publish({ kind: 'appeal', title: 'Give', text: 'Please', fundId, endsOn: inDays(0) });
  expect((await ok(member.get(`/api/announcements/${appeal}`))).fund.id).toBe(fundId);
  expect(await titles(member)).toEqual(['AGM', 'Give', 'Fair "A" <b>', 'Hall']);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY + 1000 });
  await purgeAnnouncements(site.services, '2000');
  expect(await keptFiles(site)).toHaveLength(2);
  await member.logIn(member.email);
  expect(await titles(member)).toEqual(['AGM', 'Fair "A" <b>', 'Hall']);
  expect(await statusOf(member.get(`/api/announcements/${appeal}`))).toBe(404);
});

test('a condolence loses its address and phone 30 days after the last rite, and withdrawing stops mail', async () => {
  // Nothing listens there, so every mail stays in the queue.
  const closed = await freePort();
  const site = await openSite({ env: { SMTP_URL: `smtp://127.0.0.1:${closed}` } });
  const { admin, services } = site;
  await switchOn(site);
  const short = { kind: 'condolence', title: 'Kamla Vyas', contactPhone: '055501 23456' };
  const tooFar = { ...short, contactPhone: '', rites: [{ date: inDays(400) }] };
  expect(await codesOf(admin.post(ADMIN, tooFar))).toEqual([
    'contactPhone phoneRequired',
    'rites.0.date riteTooFar',
  ]);
  expect(
    await codesOf(admin.post(ADMIN, { ...short, rites: [{ date: '2027-02-30', time: '25:00' }] })),
  ).toEqual(['rites.0.date dateInvalid', 'rites.0.time riteTimeInvalid']);
  const { id } = await ok(admin.post(ADMIN, short));
  const read = () => ok(admin.get(`/api/announcements/${id}`));
  expect((await read()).shareText).toMatch(
    /^Sad demise: Kamla Vyas[\s\S]+Time and place to follow\n\nContact: .*23456/,
  );
  await until(async () => (await mailRows(site)).length === 1);
  expect((await ok(admin.get(`${ADMIN}/${id}`))).offersDeath).toBe(true);
  for (const _ of [1, 2]) await ok(admin.delete(`${ADMIN}/${id}/death-offer`));
  expect(await ok(admin.get(`${ADMIN}/${id}`))).toMatchObject({ offersDeath: false, editedAt: null });
  for (const search of ['people', 'payer-search'])
    expect((await admin.get(`/api/admin/${search}?q=Late Smt. ${admin.name}`)).text, search).toContain(
      admin.name,
    );

  const rites = [
    { name: 'Last rite', date: inDays(12) },
    { name: 'Prayers', date: inDays(1), time: '16:00', place: 'Lotus Flat' },
  ];
  const fileId = (await sendPicture(admin)).id;
  await ok(admin.put(`${ADMIN}/${id}`, { ...short, rites, address: 'Lotus Lane', fileId }));
  expect((await read()).shareText).toMatch(
    /time to follow\n\nPrayers\n.*4:00 pm\nLotus Flat\n\nAddress: Lotus Lane/,
  );

  const other = await ok(admin.post(ADMIN, { title: 'A slip', text: 'Wrong' }));
  await until(async () => (await mailRows(site)).length === 2);
  expect(await codesOf(admin.delete(`${ADMIN}/${other.id}`))).toEqual(['noticeStillOpen']);
  await ok(admin.post(`${ADMIN}/${other.id}/withdraw`));
  const { rows } = await ok(admin.get('/api/admin/mails?status=waiting'));
  expect(rows.map(({ subject }) => subject)).toEqual(['Condolence']);
  expect(await titles(admin)).toEqual(['Kamla Vyas']);

  const now = Date.now();
  async function storedAfter(days) {
    vi.useFakeTimers({ toFake: ['Date'], now: now + days * DAY });
    await condolenceJob.run(services);
    vi.useRealTimers();
    const tables = ['announcements', 'announcementVersions', 'mails', 'broadcasts', 'logEntries'];
    return JSON.stringify(
      await Promise.all(tables.map((table) => services.db.selectFrom(table).selectAll().execute())),
    );
  }
  expect(await storedAfter(41)).toContain('Lotus Lane');
  expect(await storedAfter(42)).not.toMatch(/Lotus|50123456|01 23456/);
  expect(await keptFiles(site)).toEqual([]);
  expect(await read()).toMatchObject({ title: 'Kamla Vyas', file: null, rites: [{}, { time: '16:00' }] });
  await ok(admin.put(`${ADMIN}/${id}`, { ...short, title: 'Kamlaben Vyas', contactPhone: '' }));
});

test('a member submits notices, hears each decision, and takes them along when erased', async () => {
  const site = await openSite({ env: { SMTP_URL: '', RATE_LIMITS: 'off' } });
  const { admin } = site;
  await switchOn(site);
  const [member, other] = [await site.member(), await site.member()];
  const submit = (body) => member.post('/api/my-announcements', { text: 'Good news', ...body });
  const told = async (client) => JSON.stringify(await ok(client.get('/api/notices')));

  const file = await sendPicture(member);
  const first = { title: 'Our shop', fileId: file.id, requestId: 'one', isPublic: true, isPinned: true };
  const { id } = await ok(submit(first));
  expect(await ok(submit(first))).toEqual({ id });
  const rest = [];
  for (const title of 'ABCD') rest.push((await ok(submit({ title }))).id);
  expect(await codesOf(submit({ title: 'E' }))).toEqual(['tooManySubmissions']);
  expect((await ok(admin.get('/api/admin/waiting'))).rows).toContainEqual(
    expect.objectContaining({ name: 'announcements', count: 5 }),
  );
  expect(await told(admin)).toContain('Our shop');
  for (const path of [`announcements/${id}`, `announcement-files/${file.id}`])
    expect(await statusOf(other.get(`/api/${path}`))).toBe(404);
  await ok(other.delete(`/api/my-announcements/${id}`));
  expect(await titles(other, '/api/my-announcements')).toEqual([]);

  const waiting = await ok(admin.get(`${ADMIN}/${id}`));
  expect(waiting).toMatchObject({ submittedBy: member.name, isPublic: false, isPinned: false });
  await ok(admin.put(`${ADMIN}/${id}`, { kind: 'congratulation', title: 'A new shop', fileId: file.id }));
  expect(await codesOf(admin.post(`${ADMIN}/${id}/publish`, waiting))).toEqual(['noticeChanged']);
  const decisions = await Promise.all([1, 2].map(() => ok(admin.post(`${ADMIN}/${id}/publish`))));
  expect(decisions.flatMap((decision) => decision.told)).toHaveLength(1);
  expect(await ok(other.get(`/api/announcements/${id}`))).toMatchObject({
    kind: 'congratulation',
    editedAt: null,
  });
  expect(await told(admin)).not.toContain('Our shop');
  expect(await codesOf(member.delete(`/api/my-announcements/${id}`))).toEqual(['noticeAlreadyPublished']);
  await ok(admin.post(`${ADMIN}/${rest[0]}/decline`, { reason: 'No advertisements' }));
  await ok(member.delete(`/api/my-announcements/${rest[1]}`));
  expect(await told(member)).toMatch(/No advertisements/);
  expect(await told(member)).toMatch(/A new shop/);
  expect((await ok(member.get('/api/my-announcements'))).items.map(({ status }) => status)).toEqual([
    'waiting',
    'waiting',
    'published',
    'declined',
  ]);

  for (let count = 0; count < 20; count++)
    await ok(admin.post(ADMIN, { title: `No. ${count}`, text: 'Words' }));
  const { next } = await ok(other.get('/api/announcements'));
  expect(await titles(other, `/api/announcements?cursor=${next}`)).toEqual(['A new shop']);

  await ok(member.post('/api/account/deletion', { password: PASSWORD }));
  expect(await keptFiles(site)).toEqual([]);
  for (const table of ['announcements', 'notices', 'mails', 'broadcasts'])
    expect(JSON.stringify(await site.services.db.selectFrom(table).selectAll().execute())).not.toContain(
      'shop',
    );
});
