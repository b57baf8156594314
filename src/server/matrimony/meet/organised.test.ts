import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { claimFee, feesOffered } from '../../../../test/support/event-fees.ts';
import { setEvent } from '../../../../test/support/events.ts';
import { openGate } from '../../../../test/support/gate.ts';
import { addChild } from '../../../../test/support/matchmaking.ts';
import { addMeet, enter } from '../../../../test/support/meet.ts';
import { openSite } from '../../../../test/support/site.ts';
import { fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { sendReminders } from '../../community/organising/reminders.ts';

test('with events switched off, a convenor has the count, the list, the fee and the reminder of a meet', async () => {
  const site = await openSite();
  const [convenor, bride] = [await site.withRoles(['convenor']), await site.bride()];
  const id = await addMeet(site, { adultFeePaise: 50_000 });
  await enter(bride, id);
  const EVENT = `/api/admin/calendar/events/${id}`;

  expect(await feesOffered(bride)).toMatchObject([{ amountPaise: 50_000, isDue: true }]);
  expect(await ok(convenor.get(`${EVENT}/head-count`))).toMatchObject({
    total: 1,
    replies: { notAnswered: null },
  });
  const { rows } = await ok(convenor.get(`${EVENT}/replies`));
  expect(rows).toMatchObject([
    { name: bride.name, others: [], area: null, personId: null, mayRelease: true },
  ]);
  expect(JSON.stringify(rows)).not.toContain(bride.profileId);
  for (const query of ['status=notAnswered', 'q=asha'])
    expect((await ok(convenor.get(`${EVENT}/replies?${query}`))).rows).toEqual([]);

  await setEvent(site, id, { startsAt: fromNow(HOUR) });
  await sendReminders(site.services);
  await site.mailbox.waitFor(bride.email, /^Reminder: Parichay/);

  await ok(convenor.post(`${EVENT}/release`, { replyId: rows[0].replyId }));
  expect([(await ok(convenor.get(`${EVENT}/head-count`))).total, await feesOffered(bride)]).toEqual([0, []]);

  // A parent's two fees are told apart by the child's name, which the books never hold.
  await enter(bride, id);
  expect(await feesOffered(bride)).toMatchObject([{ detail: 'Kavya Joshi · 1 person' }]);
  const paymentId = await claimFee(bride);
  const lineIn = (payments) => payments.find((payment) => payment.id === paymentId).paidFor;
  expect(lineIn((await ok(bride.get('/api/pay/payments'))).items)).toBe('Parichay Sammelan · Kavya Joshi');
  expect(lineIn((await ok(site.admin.get('/api/admin/payments?purpose=event'))).rows)).toBe(
    'Parichay Sammelan',
  );

  // The gate knows only the parent's name, so it tells two children's passes apart by their codes.
  await enter({ put: bride.put, profileId: (await addChild(site, bride)).profileId }, id);
  const codes = (await ok(bride.get(`/api/meets/${id}`))).candidates.map(({ pass }) => pass.code);
  const gate = await openGate(convenor, id);
  for (const code of codes) await ok(gate.admit(code, 1));
  const { recent } = await ok(gate.send('state'));
  expect(recent.map(({ name, passCode }) => [name, passCode]).sort()).toEqual(
    codes.map((code) => [bride.name, code]).sort(),
  );
});
