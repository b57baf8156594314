import qrcode from 'qrcode';
import { expect, test } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { fillForm, stageOf } from '../../../../test/support/people.ts';
import { scanQr } from '../../../../test/support/qr.ts';
import { openSite } from '../../../../test/support/site.ts';
import { paymentOf } from '../../../../test/support/tables.ts';

async function scan(member) {
  return scanQr(member, (await ok(member.get('/api/fee'))).qrImage);
}

test('the QR code scans as a UPI link, and "Open UPI app" is off until it is set', async () => {
  const site = await openSite({ association: { name: 'Example Samaj & Trust', feePaise: 125_050 } });
  const member = await site.member();
  const link = `upi://pay?pa=samaj@examplebank&pn=Example%20Samaj%20%26%20Trust&am=1250.50&cu=INR&tr=REFERENCE&tn=${member.username}`;
  const scanned = await scan(member);
  expect((await ok(member.get('/api/fee'))).upiLink).toBeNull();
  await ok(site.admin.patch('/api/admin/settings', { offerUpiApp: true }));
  const { upiLink } = await ok(member.get('/api/fee'));
  for (const each of [scanned, upiLink])
    expect(each.replace(/&tr=[a-z\d]{12,35}&/, '&tr=REFERENCE&')).toBe(link);
  expect(upiLink).not.toBe(scanned);
});

test("the bank's own QR image wins, and still scans", async () => {
  const site = await openSite();
  const signed = `upi://pay?pa=samaj@examplebank&mc=8398&sign=${'MEUCIQ'.repeat(16)}`;
  const image = await qrcode.toBuffer(signed, { scale: 40, margin: 0, color: { light: '#00000000' } });
  await ok(site.admin.upload('/api/admin/settings/qr', image, { method: 'PUT', field: 'image' }));
  expect(await scan(site.admin)).toBe(signed);

  await ok(site.admin.patch('/api/admin/settings', { upiId: '' }));
  expect(Object.keys(messagesOf(await site.admin.delete('/api/admin/settings/qr')))).toEqual(['upiId']);
});

test('a reference is read as it is pasted, and a reused one is shown to admins', async () => {
  const site = await openSite();
  const [first, second, third] = [await site.member(), await site.member(), await site.member()];
  const claim = (member, body) => member.post('/api/payments', body);
  expect(messagesOf(await claim(first, {})).reference).toContain('or write a note');
  for (const reference of ['T2608011234567890123456', '61234567890', 'CICAgJCk1abcde']) {
    expect(messagesOf(await claim(first, { reference })).reference).toContain('12-digit');
  }
  expect((await ok(first.get('/api/session'))).profiles).toEqual([]);

  await ok(claim(first, { reference: 'UTR: 0123 4567 8901' }));
  await ok(claim(second, { reference: '०१२३४५६७८९०१' }));
  await ok(claim(third, { reference: 'sbin526213456789' }));
  expect((await ok(site.admin.get('/api/admin/payments'))).rows).toMatchObject([
    { reference: 'SBIN526213456789', referenceAlsoUsedBy: [] },
    { reference: '012345678901', referenceAlsoUsedBy: [first.name] },
    { reference: '012345678901', referenceAlsoUsedBy: [second.name] },
  ]);
});

test('a claim keeps the fee of its day, and a fee of 0 is approved at once', async () => {
  const site = await openSite();
  await site.member('paymentUnderReview');
  await ok(site.admin.patch('/api/admin/settings', { feePaise: 0 }));
  const member = await site.member();
  await ok(member.post('/api/payments', {}));
  expect(await stageOf(member)).toBe('paymentApproved');
  expect((await ok(site.admin.get('/api/admin/payments'))).rows).toMatchObject([
    { amountPaise: 50_100, status: 'underReview' },
  ]);
});

test('a rejection needs a reason, which the member reads until they claim again', async () => {
  const site = await openSite();
  const member = await site.member('paymentUnderReview');
  const reject = (reason) => site.admin.post(`/api/admin/payments/${member.paymentId}/reject`, { reason });
  expect((await reject(' ')).status).toBe(400);
  await ok(reject('Only ₹51 arrived'));
  expect((await ok(member.get('/api/session'))).profiles).toMatchObject([
    { stage: 'paymentRejected', reason: 'Only ₹51 arrived' },
  ]);
  expect((await site.mailbox.waitFor(member.email, /could not be confirmed/)).text).toContain(
    '₹501. The reason: Only ₹51 arrived',
  );

  await ok(member.post('/api/payments', { note: 'Sent the rest' }));
  expect((await ok(member.get('/api/session'))).profiles).toMatchObject([
    { stage: 'paymentUnderReview', reason: null },
  ]);
});

test("a fee that differs by gender is asked for, and the lower one does not pay for the other's profile", async () => {
  const site = await openSite();
  await ok(site.admin.patch('/api/admin/settings', { feeFemalePaise: 0 }));
  const [son, daughter] = [await site.member(), await site.member()];
  expect((await ok(son.get('/api/fee'))).byGender).toEqual({ Male: 50_100, Female: 0 });
  expect(messagesOf(await son.post('/api/payments', { note: 'Paid' }))).toHaveProperty('gender');
  const { id } = await ok(son.post('/api/payments', { note: 'Paid', gender: 'Male' }));
  expect(await paymentOf(site.admin, id)).toMatchObject({ amountPaise: 50_100, status: 'underReview' });

  daughter.profileId = (await ok(daughter.post('/api/payments', { gender: 'Female' }))).profileId;
  const path = `/api/profiles/${daughter.profileId}`;
  await fillForm(daughter, { gender: 'Male' });
  expect(messagesOf(await daughter.post(`${path}/submit`, { declaration: true }))).toHaveProperty('gender');
  await ok(daughter.patch(`${path}/draft`, { answers: { gender: 'Female' } }));
  await ok(daughter.post(`${path}/submit`, { declaration: true }));
  expect(messagesOf(await daughter.patch(path, { gender: 'Male' }))).toHaveProperty('gender');
});
