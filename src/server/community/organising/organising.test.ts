import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addEvent, replyTo, setEvent } from '../../../../test/support/events.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { spacedCode } from '../../../shared/community/gate/code.ts';
import { passCodesOf } from '../gate/counts.ts';
import { sendReminders } from './reminders.ts';

test('the organiser counts, lists, replies, releases and prints, and each adult is reminded once', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-06T08:00:00+05:30') });
  onTestFinished(() => vi.useRealTimers());
  const site = await openSite();
  const { admin, mailbox, services } = site;
  const family = async (...people) => (await addHousehold(site, people, { area: 'Aundh' })).people;
  const [usha, vasant, child] = await family(
    { name: 'Usha Damle', account: true },
    { name: 'Vasant Damle', account: true },
    { name: 'Tanvi Damle', account: true, birthDate: '2014-01-01' },
  );
  const [anil, gita] = await family({ name: '=Anil Joshi' }, { name: 'Gita Vora', phone: '+915550100009' });
  const [kiran] = await family({ name: 'Kiran Shah', account: true });
  const times = { startsAt: '2027-03-07T18:30', endsAt: '2027-03-07T21:00' };
  const id = await addEvent(site, { ...times, capacity: 6, adultFeePaise: 20_000 });
  const EVENT = `/api/admin/calendar/events/${id}`;
  const list = async (query = '') => (await ok(admin.get(`${EVENT}/replies?${query}`))).rows;
  const names = async (query) => (await list(query)).map(({ name }) => name);
  const count = () => ok(admin.get(`${EVENT}/head-count`));
  const silentAtFirst = (await count()).replies.notAnswered;
  expect(silentAtFirst).toBe((await list('status=notAnswered')).length);
  expect((await admin.post(`${EVENT}/replies/print`)).body.code).toBe('nobodyComing');

  const reply = await replyTo(site, vasant.client, id, { adults: 2, children: 1 });
  const [found] = await list('q=गीता');
  expect(found).toMatchObject({
    name: anil.name,
    others: [gita.name],
    status: 'notAnswered',
    personId: anil.id,
  });
  const replying = { personId: gita.id, adults: '१', guests: 2, version: found.version };
  for (const _ of [1, 2])
    expect(await ok(admin.post(`${EVENT}/replies`, replying))).toEqual({ status: 'going' });
  expect(await site.logged('organising.replied')).toHaveLength(1);
  expect((await admin.post(`${EVENT}/replies`, { ...replying, adults: 0 })).body.code).toBe(
    'replyChangedMeanwhile',
  );
  await replyTo(site, kiran.client, id, { adults: 2 });

  const counted = await count();
  expect(counted).toMatchObject({ adults: 3, children: 1, guests: 2, total: 6, waitingHeads: 2, arrived: 0 });
  expect(counted.replies).toEqual({
    going: 2,
    waiting: 1,
    notComing: 0,
    notAnswered: silentAtFirst - 3,
    unpaid: 2,
  });
  expect(decodeURIComponent(counted.whatsAppUrl)).toMatch(
    /7 March,? 2027.*Adults: 3\nChildren: 1\nGuests: 2\nTotal: 6/s,
  );
  expect(await names()).toEqual([anil.name, kiran.name, usha.name]);
  expect([await names('status=unpaid'), await names('q=tanvi')]).toEqual([
    [anil.name, usha.name],
    [usha.name],
  ]);
  expect((await (await site.treasurer()).get(`${EVENT}/replies`)).body.code).toBe('outsideYourRoles');

  const code = spacedCode((await passCodesOf(services.db, id)).get(reply.id));
  const { text: sheet } = await admin.post(`${EVENT}/replies/export`, { format: 'csv' });
  expect(sheet).toContain('\t=Anil Joshi');
  expect(sheet).toMatch(new RegExp(`Usha Damle,Aundh,"?\t${code}"?,2,1,0,3,Coming,.*,0,0,400,0`));
  const printed = textOf((await admin.post(`${EVENT}/replies/print`)).bytes);
  expect(printed).toMatch(new RegExp(`Anil Joshi.*Usha Damle.*${code}.*₹400.*2 replies, 6 people`, 's'));
  expect(printed).not.toMatch(/Kiran|Tanvi|55501/);
  for (const act of ['exported', 'printed']) expect(await site.logged(`organising.${act}`)).toHaveLength(1);

  // WhatsApp goes to whoever answered, or else to an adult with a phone.
  const step = (body) => admin.post(`/api/admin/send-next/events/${id}`, { step: body });
  const { current, left } = await ok(step({ action: 'resume' }));
  expect([current.name, current.notes, left]).toEqual([gita.name, ['3 people'], 2]);
  expect(decodeURIComponent(current.whatsAppUrl)).toContain(`/event?id=${id}`);
  expect((await ok(step({ action: 'opened', personId: gita.id }))).current.name).toBe(vasant.name);

  await ok(
    usha.client.put('/api/broadcasts/choices', { topic: 'eventReminders', channel: 'mail', isWanted: false }),
  );
  const onHome = async ({ client }) =>
    (await ok(client.get('/api/notices'))).items.filter(({ title }) => title.startsWith('Reminder')).length;
  /** For each person, the reminders by mail and those that stand on their home page. */
  async function remind() {
    await Promise.all([sendReminders(services), sendReminders(services)]);
    await site.mailIsSent();
    const got = async (one) => `${mailbox.to(one.client.email, /^Reminder/).length} ${await onHome(one)}`;
    return Promise.all([usha, vasant, child, kiran].map(got));
  }
  expect(await remind()).toEqual(['0 0', '0 0', '0 0', '0 0']);
  vi.setSystemTime(new Date('2027-03-06T09:00:00+05:30'));
  expect(await remind()).toEqual(['0 1', '1 1', '0 0', '0 0']);
  await setEvent(site, id, { venue: 'Town Hall' });
  expect(await remind()).toEqual(['0 1', '2 1', '0 0', '0 0']);
  expect((await ok(step({ action: 'resume' }))).left).toBe(2);

  // The released seats go to the household that waits.
  for (const _ of [1, 2]) await ok(admin.post(`${EVENT}/release`, { replyId: reply.id }));
  expect(await site.logged('organising.released')).toHaveLength(1);
  expect(await remind()).toEqual(['0 0', '2 0', '0 0', '1 1']);
  expect(mailbox.to(usha.client.email, /were released/)).toHaveLength(1);

  await setEvent(site, id, { venue: 'The school' });
  await ok(admin.post(`${EVENT}/cancel`, { reason: 'Rain' }));
  expect(await remind()).toEqual(['0 0', '2 0', '0 0', '1 0']);
  expect((await step({ action: 'resume' })).body.code).toBe('nothingToRemindOf');
});
