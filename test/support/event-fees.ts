import { ok } from './client.ts';
import { addEvent, replyTo } from './events.ts';

/** What the member's household is offered. Each can be sent as a choice. */
export async function feesOffered(member) {
  return (await ok(member.get('/api/pay/owed'))).items.filter(({ purpose }) => purpose === 'event');
}

/** Claims all that is owed, and gives the id of the first payment. */
export async function claimFee(member) {
  const choices = (await feesOffered(member)).filter(({ isClaimed }) => !isClaimed);
  return (await ok(member.post('/api/pay/claims', { choices, note: 'Paid' }))).ids[0];
}

export async function payFee(site, member) {
  const id = await claimFee(member);
  await ok(site.admin.post(`/api/admin/payments/${id}/approve`));
  return id;
}

/** A member pays for two at ₹200, and then comes alone. */
export async function addRefundOwed(site) {
  const [member, eventId] = [await site.member(), await addEvent(site, { adultFeePaise: 20_000 })];
  await replyTo(site, member, eventId, { adults: 2 });
  const paymentId = await payFee(site, member);
  await replyTo(site, member, eventId, { adults: 1 });
  return { member, eventId, paymentId };
}
