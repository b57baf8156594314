import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import {
  addChild,
  itemsOf,
  noticesOf,
  open,
  passDays,
  sendInterest,
  setAvailability,
  withoutMail,
} from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

const act = (person, { id }, action, body = {}) =>
  person.post(`/api/interests/${id}/${action}`, action === 'accept' ? body : undefined);
const between = (person, { profileId }) => ok(person.get(`/api/profiles/${profileId}/interest`));
const counts = (person) => ok(person.get('/api/interests/counts'));
const listed = async (person, list) =>
  (await itemsOf(person, `/api/interests?list=${list}`)).map(({ status }) => status);

async function couple(options = withoutMail, details = {}) {
  const site = await openSite(options);
  return { site, groom: await site.groom(details), bride: await site.bride(details) };
}

test('each state allows only its own actions, and a second press changes nothing', async () => {
  const { site, groom, bride } = await couple();
  async function refuses(person, interest, actions) {
    for (const action of actions)
      expect((await act(person, interest, action)).body?.code, action).toBe('interestChanged');
  }
  async function twice(person, interest, action) {
    await Promise.all([ok(act(person, interest, action)), ok(act(person, interest, action))]);
  }

  expect(messagesOf(await sendInterest(groom, bride, { note: 'x'.repeat(301) }))).toHaveProperty('note');
  const first = await ok(sendInterest(groom, bride, { note: 'Namaste' }));
  expect(await itemsOf(bride, '/api/interests')).toMatchObject([
    {
      note: 'Namaste',
      direction: 'received',
      actions: ['accept', 'decline'],
      profile: { id: groom.profileId },
    },
  ]);
  expect([await counts(groom), await counts(bride)]).toEqual([
    { received: 0, sent: 1, accepted: 0, leftThisWeek: 14 },
    { received: 1, sent: 0, accepted: 0, leftThisWeek: 15 },
  ]);
  const stranger = await site.groom();
  expect((await act(stranger, first, 'accept')).status).toBe(404);
  expect((await sendInterest(groom, stranger)).status).toBe(404);
  await refuses(groom, first, ['accept', 'decline', 'end']);
  await refuses(bride, first, ['withdraw', 'end']);

  await twice(groom, first, 'withdraw');
  await refuses(bride, first, ['accept', 'decline', 'withdraw', 'end']);
  expect([await listed(groom, 'sent'), await listed(bride, 'received')]).toEqual([['withdrawn'], []]);
  expect((await between(bride, groom)).interest.note).toBe('');
  expect(await noticesOf(bride, /interest/)).toEqual([]);

  const second = await ok(sendInterest(groom, bride));
  await twice(bride, second, 'decline');
  await refuses(bride, second, ['accept', 'end']);
  await refuses(groom, second, ['withdraw', 'decline']);
  expect(await listed(groom, 'sent')).toEqual(['declined']);
  expect(await noticesOf(groom, /interest/)).toEqual([expect.stringContaining('thanks you')]);
  expect((await sendInterest(groom, bride)).body.code).toBe('interestRefused');

  for (const [ender, other] of [
    [bride, groom],
    [groom, bride],
  ]) {
    const interest = await ok(sendInterest(bride, groom));
    await twice(groom, interest, 'accept');
    await refuses(groom, interest, ['decline']);
    await refuses(bride, interest, ['withdraw', 'accept']);
    expect([
      await listed(groom, 'accepted'),
      await listed(groom, 'sent'),
      await listed(bride, 'sent'),
    ]).toEqual([['accepted'], [], []]);
    await twice(ender, interest, 'end');
    await refuses(groom, interest, ['accept']);
    expect([(await between(ender, other)).maySend, (await between(other, ender)).maySend]).toEqual([
      true,
      false,
    ]);
    expect(await noticesOf(bride, /You can now see/)).toEqual([]);
  }
});

test('an unanswered interest lapses after 30 days, and the weekly cap counts withdrawn ones', async () => {
  const { site, groom, bride } = await couple();
  const other = await site.bride();
  await ok(site.admin.patch('/api/admin/settings', { interestsPerWeek: 1 }));
  const atOnce = await Promise.all([sendInterest(groom, bride), sendInterest(groom, other)]);
  expect(atOnce.map(({ body }) => body.code ?? 'sent').sort()).toEqual(['sent', 'weeklyCapReached']);
  await ok(act(groom, atOnce.find(({ status }) => status === 200).body, 'withdraw'));
  await passDays(6.9, groom);
  expect((await sendInterest(groom, bride)).body.code).toBe('weeklyCapReached');
  await passDays(0.2);
  const interest = await ok(sendInterest(groom, bride));
  await ok(other.logIn(other.email));
  await ok(sendInterest(other, groom));
  expect((await ok(sendInterest(groom, other))).status, 'an answer needs no allowance').toBe('accepted');

  await passDays(29.9, groom, bride);
  expect((await counts(bride)).received).toBe(1);
  await passDays(0.2);
  expect([(await counts(bride)).received, await listed(bride, 'received')]).toEqual([0, ['lapsed']]);
  expect((await act(bride, interest, 'accept')).body.code).toBe('interestLapsed');
  expect(await counts(groom)).toMatchObject({ sent: 0, accepted: 1 });

  await ok(groom.post('/api/blocks', { profileId: bride.profileId }));
  await ok(groom.delete(`/api/blocks/${(await itemsOf(groom, '/api/blocks'))[0].id}`));
  expect(await between(bride, groom), 'a block leaves no trace on it').toMatchObject({
    interest: { status: 'lapsed' },
    maySend: true,
  });
  expect((await ok(sendInterest(bride, groom))).status).toBe('pending');
});

test('interests that cross at the same moment are one acceptance, and mail names only a number', async () => {
  const { site, groom, bride } = await couple({});
  const sent = await Promise.all(
    [groom, bride, groom, bride].map((from) => ok(sendInterest(from, from === groom ? bride : groom))),
  );
  expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
  expect([await listed(groom, 'accepted'), await listed(bride, 'accepted')]).toEqual([
    ['accepted'],
    ['accepted'],
  ]);
  const [asker, accepter] = sent[0].direction === 'sent' ? [groom, bride] : [bride, groom];
  await site.mailbox.waitFor(asker.email, /interest is accepted/);
  await ok(act(accepter, sent[0], 'end'));
  const ended = await site.mailbox.waitFor(asker.email, /has ended/);
  expect(ended.link).toBe(`${site.url}/matrimony/interests?list=sent&as=${asker.profileId}`);

  await ok(sendInterest(accepter, asker, { note: 'Zqnote' }));
  const mail = await site.mailbox.waitFor(asker.email, /is interested/);
  expect(mail.text).toContain(`Profile ${accepter === groom ? 1001 : 1002} has sent`);
  expect(mail.text + mail.html).not.toMatch(accepter === groom ? /Zqnote|Arjun/ : /Zqnote|Kavya/);
  expect(site.mailbox.to(asker.email, /interest is accepted/)).toHaveLength(1);
});

test("counts are live, and one brother's interest leaves the news of the other's alone", async () => {
  const { site, groom, bride } = await couple();
  const [brother, bystander] = [await addChild(site, groom, { gender: 'Male' }), await site.member()];
  const [stream, silent] = [await bride.listen(), await bystander.listen()];
  for (const { close } of [stream, silent]) onTestFinished(close);
  async function isAnnounced(request) {
    stream.text = '';
    await ok(request());
    await expect.poll(stream.topics, { interval: 5 }).toEqual(['session']);
    return (await counts(bride)).received;
  }
  expect(await isAnnounced(() => sendInterest(groom, bride))).toBe(1);
  expect(await isAnnounced(() => sendInterest(brother, bride))).toBe(2);
  expect(await noticesOf(bride, /has sent/)).toHaveLength(2);

  const decide = (action) =>
    site.admin.post(`/api/admin/profiles/${groom.profileId}/${action}`, { reason: 'Why' });
  expect(await isAnnounced(() => setAvailability(groom, 'paused'))).toBe(1);
  expect(await isAnnounced(() => setAvailability(groom, 'open'))).toBe(2);
  expect(await isAnnounced(() => decide('suspend'))).toBe(1);
  expect(await isAnnounced(() => decide('unsuspend'))).toBe(2);
  expect(await isAnnounced(() => groom.delete(`/api/profiles/${groom.profileId}`))).toBe(1);
  expect(await noticesOf(bride, /has sent/)).toEqual([expect.stringContaining('Profile 1003')]);
  expect(silent.topics()).toEqual([]);
});

test('contacts open on acceptance, without the addresses that were kept back, and the owner sees who looked', async () => {
  const { site, groom, bride } = await couple(withoutMail, { contactAudience: 'accepted' });
  async function shown(viewer, owner) {
    const { text } = await open(viewer, owner);
    return {
      phones: /555000(1111|2222)|family@/.test(text),
      addresses: /Example (Lane|Peth|Vidyalaya)|Kothrud/.test(text),
    };
  }
  const openedBy = async (owner) =>
    (await itemsOf(owner, '/api/contact-views')).map(({ profile }) => profile.id);
  const nothing = { phones: false, addresses: false };

  const interest = await ok(sendInterest(groom, bride));
  expect([await shown(groom, bride), await shown(bride, groom), await openedBy(bride)]).toEqual([
    nothing,
    nothing,
    [],
  ]);
  await ok(act(bride, interest, 'accept', { keepAddressesBack: true }));
  expect(await shown(groom, bride)).toEqual({ phones: true, addresses: false });
  expect(await shown(bride, groom)).toEqual({ phones: true, addresses: true });

  await ok(bride.put(`/api/interests/${interest.id}/sharing`, { keepAddressesBack: false }));
  await ok(groom.put(`/api/interests/${interest.id}/sharing`, { keepAddressesBack: true }));
  expect([(await shown(groom, bride)).addresses, (await shown(bride, groom)).addresses]).toEqual([
    true,
    false,
  ]);
  expect(await openedBy(bride)).toEqual([groom.profileId]);
  expect(await site.logged('profile.contactsOpened')).toHaveLength(2);

  await ok(act(groom, interest, 'end'));
  expect([await shown(groom, bride), await shown(bride, groom)]).toEqual([nothing, nothing]);
});
