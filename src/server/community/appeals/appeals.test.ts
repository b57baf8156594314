import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addFund, donate } from '../../../../test/support/donations.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { scanQr } from '../../../../test/support/qr.ts';
import { openSite } from '../../../../test/support/site.ts';

const gift = { isForeign: false, amountPaise: '1,100', donorName: 'Neel Rao', phone: '055501 23456' };
const claim = { ...gift, reference: '612345678901' };
const codesOf = async (request) => {
  const { body } = await request;
  return body.errors?.map(({ code }) => code) ?? [body.code];
};

test('an appeal is shared, and visitors and members give to it', async () => {
  const site = await openSite();
  const { admin } = site;
  const [guest, member] = [site.guest(), await site.member()];
  const fund = { name: 'Roof "A" <b>', words: 'Rain $& more\nrain', targetPaise: 1_000_000, hasAppeal: true };
  const [id, quiet] = [await addFund(admin, fund), await addFund(admin, { name: 'Kitchen' })];
  const path = `/api/appeals/${id}`;
  const pageOf = async (fundId) => String((await guest.get(`/appeal?fund=${fundId}`)).bytes);
  const switchTo = (hasDonations) => ok(admin.patch('/api/admin/settings', { hasDonations }));

  for (const request of [
    guest.get(path),
    guest.post(`${path}/claims`, claim),
    member.get(`/api/funds/${id}`),
  ])
    expect((await request).status).toBe(404);
  expect(await pageOf(id)).not.toContain('og:');
  await switchTo(true);
  expect(await pageOf(id)).toContain('og:title" content="Roof &#34;A&#34; &#60;b&#62; · Example Samaj"');
  expect(await pageOf(id)).toContain('og:description" content="Rain $&#38; more rain"');
  for (const other of [quiet, '%00', '']) expect(await pageOf(other)).not.toContain('og:');

  // A fund without an appeal is for members alone.
  for (const route of ['upi', 'claims'])
    expect((await guest.post(`/api/appeals/${quiet}/${route}`, claim)).status).toBe(404);
  for (const fundId of [quiet, 'general']) await ok(member.post(`/api/funds/${fundId}/claims`, claim));

  for (const [client, base] of [
    [guest, path],
    [member, `/api/funds/${id}`],
  ])
    for (const route of ['upi', 'claims']) {
      const send = (isForeign) => codesOf(client.post(`${base}/${route}`, { ...claim, isForeign }));
      expect([await send(undefined), await send(true)]).toEqual([['foreignUnanswered'], ['foreignDonor']]);
    }
  expect((await guest.get(`${path}/qr?amountPaise=100`)).status).toBe(400);
  expect(JSON.stringify(await ok(guest.get(path)))).not.toContain('examplebank');
  const wrong = { ...gift, amountPaise: '0', donorName: ' ', phone: '', details: { idNumber: 'X' } };
  expect(await codesOf(guest.post(`${path}/upi`, wrong))).toEqual([
    'sumInvalid',
    'panInvalid',
    'answerRequired',
    'phoneRequired',
  ]);
  expect(await scanQr(guest, (await ok(guest.post(`${path}/upi`, gift))).qrImage)).toContain('&am=1100.00&');

  const named = { ...claim, details: { showsName: true, inMemoryOf: 'Kamala Rao' }, requestId: 'once' };
  const { token } = await ok(guest.post(`${path}/claims`, named));
  expect(await ok(guest.post(`${path}/claims`, named))).toEqual({ token });
  const state = () => ok(guest.get(`/api/appeal-claims/${token}`));
  expect(await state()).toMatchObject({ status: 'underReview', amountPaise: 110_000, receiptUrl: null });
  expect(await ok(guest.get(path))).toMatchObject({ raisedPaise: 0, donations: 0, donors: [] });

  const { items } = await ok(admin.get(`/api/admin/donations?fund=${id}`));
  expect(items).toHaveLength(1);
  const decide = (act, body) => ok(admin.post(`/api/admin/payments/${items[0].id}/${act}`, body));
  expect((await ok(admin.get(`/api/admin/donations/${items[0].id}`))).phone).toBe('+915550123456');
  await decide('approve');
  await ok(donate(admin, { fundId: id, donorName: 'Shy Donor', amountPaise: 50_000 }));
  const { day, receiptUrl } = await state();
  expect(textOf((await guest.get(receiptUrl)).bytes)).toContain('Kamala Rao');
  await decide('refund', { amountPaise: 10_000, refundedOn: day, reason: 'Meant less' });
  expect(await ok(guest.get(path))).toMatchObject({
    raisedPaise: 150_000,
    donations: 2,
    donors: ['Neel Rao'],
  });
  await decide('cancel', { reason: 'A mistake' });
  expect(await ok(guest.get(path))).toMatchObject({ raisedPaise: 50_000, donations: 1, donors: [] });

  await ok(admin.put(`/api/admin/funds/${id}`, { ...fund, isClosed: true }));
  expect((await ok(guest.get(path))).isClosed).toBe(true);
  for (const route of ['upi', 'claims'])
    expect(await codesOf(guest.post(`${path}/${route}`, claim))).toEqual(['fundClosed']);

  await switchTo(false);
  expect(await state()).toMatchObject({ status: 'cancelled', reason: 'A mistake' });
  const statuses = [];
  for (let tries = 0; tries < 11; tries++)
    statuses.push((await guest.post(`${path}/claims`, { ...claim, phone: '055501 99999' })).status);
  expect(statuses.slice(-2)).toEqual([404, 429]);
});
