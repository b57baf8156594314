import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { claimFee, feesOffered, payFee } from '../../../../test/support/event-fees.ts';
import { addEvent, replyTo, setEvent } from '../../../../test/support/events.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { openSite } from '../../../../test/support/site.ts';
import { DAY, dateIn, fromNow } from '../../../shared/platform/dates.ts';

test('a fee is owed, claimed, paid and owed back as its reply and its event change', async () => {
  const site = await openSite();
  const { admin } = site;
  const { people } = await addHousehold(site, [
    { name: 'Usha Damle', account: true },
    { name: 'Vasant Damle', account: true },
  ]);
  const [usha, vasant] = people.map(({ client }) => client);
  const kiran = await site.member();
  const mayPay = async () => (await ok(usha.get('/api/session'))).account.mayPay;
  await addEvent(site, { title: 'Free talk' });
  expect(await mayPay()).toBeFalsy();
  const id = await addEvent(site, { capacity: 4, adultFeePaise: 20_000, childFeePaise: 10_000 });
  expect(await mayPay()).toBe(true);

  const fee = (member = vasant) => ok(member.get(`/api/calendar/events/${id}/fee`));
  const refunds = async () =>
    (await ok(admin.get('/api/admin/event-refunds'))).rows.map(
      (row) => `${row.payerName} ${row.amountPaise} ${row.cause}`,
    );
  const claim = (member, subject, amountPaise) =>
    member.post('/api/pay/claims', { choices: [{ purpose: 'event', subject, amountPaise }], note: 'Paid' });
  const decide = (paymentId, act, body = {}) =>
    ok(
      admin.post(`/api/admin/payments/${paymentId}/${act}`, {
        reason: 'So',
        refundedOn: dateIn('Asia/Kolkata'),
        ...body,
      }),
    );

  // The fee is fixed at the reply, and nobody pays while waiting, or for another household.
  const reply = await replyTo(site, usha, id, { adults: 2 });
  await setEvent(site, id, { adultFeePaise: 25_000 });
  const waiting = await replyTo(site, kiran, id, { adults: 3 });
  expect(await feesOffered(kiran)).toEqual([]);
  expect((await claim(kiran, waiting.id, 75_000)).body.code).toBe('noFeeWhileWaiting');
  expect((await claim(kiran, reply.id, 40_000)).body.code).toBe('noLongerOwed');
  expect((await claim(usha, reply.id, 100)).body.code).toBe('amountChanged');
  expect(await feesOffered(vasant)).toMatchObject([
    { title: 'Fee for Sneh Milan', amountPaise: 40_000, isDue: true },
  ]);

  // A claim holds the seats, and two at once make one.
  const twice = await Promise.all([claim(usha, reply.id, 40_000), claim(usha, reply.id, 40_000)]);
  expect(twice.map(({ body }) => body.code).sort()).toEqual(['claimWaits', undefined]);
  const [first] = twice.find(({ status }) => status === 200).body.ids;
  const release = (replyId) => admin.post(`/api/admin/calendar/events/${id}/release`, { replyId });
  await replyTo(site, usha, id, { adults: 2, children: 1 });
  expect(await fee()).toMatchObject({
    replyIds: [reply.id],
    owedPaise: 10_000,
    claimedPaise: 40_000,
    paidPaise: 0,
  });
  expect((await release(reply.id)).body.code).toBe('seatsHeld');

  // At the door, cash takes the claim's place and pays the difference.
  const personId = people[0].id;
  const choices = (await ok(admin.get(`/api/admin/owed?personId=${personId}`))).items.filter(
    ({ purpose }) => purpose === 'event',
  );
  const { receipts } = await ok(
    admin.post('/api/admin/collections', { personId, choices, method: 'cash', requestId: randomUUID() }),
  );
  expect(receipts).toMatchObject([{ id: first, towards: 'Fee for Sneh Milan' }, { amountPaise: 10_000 }]);
  expect(await fee()).toMatchObject({ owedPaise: 0, claimedPaise: 0, paidPaise: 50_000 });
  expect((await claim(usha, reply.id, 50_000)).body.code).toBe('noLongerOwed');
  const { purposes } = await ok(admin.get('/api/admin/year-end'));
  expect(purposes.find(({ name }) => name === 'event').categories).toMatchObject([{ id, net: 50_000 }]);

  // A relative who was paying meanwhile has sent real money.
  const [late] = (await ok(claim(vasant, reply.id, 50_000))).ids;
  await decide(late, 'approve');
  expect(await refunds()).toEqual(['Vasant Damle 50000 overpaid']);
  expect((await admin.get('/api/admin/waiting')).text).toContain('"name":"eventRefunds","count":1');
  await decide(late, 'refund', { amountPaise: 50_000 });
  expect(await refunds()).toEqual([]);

  // What is kept counts again if the seats are taken again.
  await replyTo(site, usha, id, { adults: 2 });
  const keeping = { reason: 'The food was ordered', amountPaise: 10_000, requestId: randomUUID() };
  const [{ paymentId }] = (await ok(admin.get('/api/admin/event-refunds'))).rows;
  const keep = (body) => admin.post(`/api/admin/event-refunds/${paymentId}/keep`, body);
  expect((await keep({ ...keeping, amountPaise: 5000 })).body.code).toBe('refundChanged');
  for (const _ of [1, 2]) await ok(keep(keeping));
  expect(await site.logged('payment.feeKept')).toHaveLength(1);
  expect([await refunds(), await fee()]).toMatchObject([[], { keptPaise: 10_000, refundablePaise: 0 }]);
  await replyTo(site, usha, id, { adults: 2, children: 1 });
  expect(await fee()).toMatchObject({ owedPaise: 0, keptPaise: 0 });

  // Withdrawing seats those who wait, who then owe. What the treasurer lets go is not asked for again.
  await replyTo(site, usha, id, { adults: 0 });
  expect((await refunds()).sort()).toEqual(['Usha Damle 10000 withdrew', 'Usha Damle 40000 withdrew']);
  await decide(await claimFee(kiran), 'reject');
  expect((await fee(kiran)).owedPaise).toBe(75_000);
  const picnic = await addEvent(site, { title: 'Picnic', adultFeePaise: 5000 });
  const { ids } = await ok(claim(kiran, (await replyTo(site, kiran, picnic)).id, 10_000));
  await decide(ids[0], 'approve');
  expect((await kiran.get('/api/notices')).text, 'after paying for another').toContain('could not confirm');
  await decide(await claimFee(kiran), 'approve', { amountPaise: 70_000 });
  expect((await kiran.get('/api/notices')).text).not.toContain('could not confirm');
  expect((await fee(kiran)).owedPaise).toBe(0);
  await replyTo(site, kiran, id, { adults: 4 });
  await decide(await payFee(site, kiran), 'cancel');

  const times = { startsAt: fromNow(DAY), endsAt: fromNow(2 * DAY) };
  await setEvent(site, id, { startsAt: fromNow(-2 * DAY), endsAt: fromNow(-DAY) });
  expect(await feesOffered(kiran)).toMatchObject([{ amountPaise: 25_000, isDue: false }]);
  await setEvent(site, id, times);
  await ok(admin.post(`/api/admin/calendar/events/${id}/cancel`, { reason: 'Rain' }));
  expect(await refunds()).toContain(`${kiran.name} 70000 cancelled`);
  expect(await fee(kiran)).toMatchObject({ owedPaise: 0, refundablePaise: 70_000 });
  expect(await feesOffered(kiran)).toEqual([]);

  await ok(admin.patch('/api/admin/settings', { hasEvents: false }));
  expect((await usha.get(`/api/calendar/events/${id}/fee`)).status).toBe(404);
  expect([await mayPay(), (await refunds()).length]).toEqual([undefined, 3]);
});
