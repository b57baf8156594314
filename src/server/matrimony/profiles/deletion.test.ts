import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { stageOf } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';
import { dateIn } from '../../../shared/platform/dates.ts';

test('starting again keeps a fee that was paid, and never waives one that was not', async () => {
  const site = await openSite();
  const { admin } = site;
  async function restart(person, body) {
    await ok(person.delete(`/api/profiles/${person.profileId}`));
    await ok(admin.post(`/api/admin/profiles/${person.profileId}/restart`, body));
    const { items } = await ok(person.get('/api/notices'));
    return [await stageOf(person), items[0].text.split('. ').at(-1)];
  }
  async function undone(action, body) {
    const person = await site.member('paymentApproved');
    await ok(admin.post(`/api/admin/payments/${person.paymentId}/${action}`, { reason: 'Asked', ...body }));
    return person;
  }
  const due = ['noClaim', 'The fee is still due.'];
  const refund = { amountPaise: 50_100, refundedOn: dateIn('Asia/Kolkata') };

  expect(await restart(await site.member('paymentRejected'), { newFee: false })).toEqual(due);
  expect(await restart(await site.member('paymentRejected'), {})).toEqual(due);
  expect(await restart(await undone('refund', refund), {})).toEqual(due);
  expect(await restart(await undone('cancel'), {})).toEqual(due);
  expect(await restart(await site.member('paymentApproved'), {})).toEqual([
    'paymentApproved',
    'There is no new fee.',
  ]);

  const claimant = await site.member('paymentUnderReview');
  expect(await restart(claimant, {})).toEqual(['paymentUnderReview', 'Your payment is still under review.']);
  await ok(admin.post(`/api/admin/payments/${claimant.paymentId}/reject`, { reason: 'Not received' }));
  expect(await stageOf(claimant)).toBe('paymentRejected');
});
