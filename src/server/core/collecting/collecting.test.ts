import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addClass, enrol, thisYear } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { claim, record } from '../../../../test/support/payments.ts';
import { openSite } from '../../../../test/support/site.ts';
import { sheetsOf } from '../../../../test/support/workbook.ts';
import { dateIn } from '../../../shared/platform/dates.ts';

const today = dateIn('Asia/Kolkata');
const gift = (amountPaise, more) => ({ purpose: 'donation', subject: 'general', amountPaise, ...more });
const collect = (who, fields) =>
  who.post('/api/admin/collections', {
    requestId: randomUUID(),
    payerName: 'A Guest',
    method: 'cash',
    ...fields,
  });
const errorsOf = async (sent) => (await sent).body.errors.map(({ field, code }) => `${field} ${code}`);

async function doorSite() {
  const site = await openSite();
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  return {
    site,
    treasurer: await site.treasurer(),
    collector: await site.withRoles(['collector'], { name: 'Nitin Rao' }),
  };
}

test('a collector finds a person, records what they pay once, and sees nothing more', async () => {
  const { site, treasurer, collector } = await doorSite();
  await addClass(site);
  const { people } = await addHousehold(
    site,
    [
      { name: 'Ramesh Joshi', phone: '+919812345601', memberNumber: 'A-17', occupation: 'Jeweller' },
      { name: 'Sunita Joshi', relation: 'spouse', phone: '+919812345602' },
      { name: 'Gopal Joshi', deathRecordedAt: '2025-01-01T00:00:00.000Z' },
    ],
    { area: 'Kothrud', address: '4 Lake Road' },
  );
  await addHousehold(site, [{ name: 'सुनीता जोशी' }], { area: 'Aundh' });
  const [{ id: personId }, wife, late] = people;
  await enrol(site, personId);

  const find = async (q) =>
    (await ok(collector.get(`/api/admin/payer-search?q=${encodeURIComponent(q)}`))).items;
  const ramesh = {
    id: personId,
    name: 'Ramesh Joshi',
    area: 'Kothrud',
    memberNumber: 'A-17',
    headName: null,
    phoneEnding: null,
  };
  for (const q of ['रमेश', 'joshi ramesh', '98123 45601', 'a-17']) expect(await find(q), q).toEqual([ramesh]);
  for (const q of ['', 'gopal', 'jeweller', 'lake', '%']) expect(await find(q), q).toEqual([]);
  expect(await find('sunita')).toMatchObject([
    { id: wife.id, headName: 'Ramesh Joshi', phoneEnding: '5602' },
    { area: 'Aundh', headName: null },
  ]);

  const { items } = await ok(collector.get(`/api/admin/owed?personId=${personId}`));
  const dues = items.find(({ isDue }) => isDue);
  for (const [fields, error] of [
    [{ choices: [] }, 'choices nothingChosen'],
    [{ choices: [dues, gift('ten')] }, 'choices.1.amountPaise sumInvalid'],
    [
      { choices: [dues, gift(100, { details: { idNumber: 'none' } })] },
      'choices.1.details.idNumber panInvalid',
    ],
    [{ choices: [{ ...dues, amountPaise: '200' }] }, 'acceptOther amountNotOwed'],
    [{ receivedOn: '2999-01-01' }, 'receivedOn dayNotPast'],
    [{ receivedOn: '1999-12-31' }, 'receivedOn dayTooOld'],
    [{ method: 'cheque' }, 'reference chequeNumberRequired'],
    [{ method: 'upi', reference: '12' }, 'reference referenceInvalid'],
    [{ collectorId: treasurer.id }, 'collectorId collectorUnknown'],
    [{ personId: '', payerName: ' ' }, 'payerName answerRequired'],
  ])
    expect(await errorsOf(collect(collector, { personId, choices: [dues], ...fields }))).toEqual([error]);
  expect((await collect(collector, { personId: late.id, choices: [gift(100)] })).status).toBe(404);

  const request = { requestId: 'first', personId, choices: [dues, gift('101')] };
  const made = await ok(collect(collector, request));
  expect(made.receipts.map(({ receiptNumber }) => Number(receiptNumber.slice(-3)))).toEqual([1, 2]);
  expect(made.whatsAppUrl).toContain('wa.me/919812345601');
  expect(await ok(collect(collector, { ...request, choices: [gift('101')] }))).toEqual({
    ...made,
    isRepeat: true,
  });
  const lookUp = async (who) => (await ok(who.get('/api/admin/collections?requestId=first'))).collection;
  expect([(await lookUp(collector)).receipts, await lookUp(treasurer)]).toEqual([made.receipts, null]);

  const upi = {
    method: 'upi',
    reference: '6123 4567 8901',
    choices: [gift(5100)],
    payerPhone: '98765 43210',
  };
  const seen = await ok(collect(treasurer, upi));
  expect(seen.whatsAppUrl).toContain('wa.me/919876543210');
  await claim(site, treasurer, { reference: '612345678902' });
  for (const reference of ['612345678901', '612345678902'])
    expect(await errorsOf(collect(collector, { ...upi, reference }))).toEqual([
      'acceptReference referenceAlreadyUsed',
    ]);
  await ok(collect(collector, { ...upi, acceptReference: true }));

  const own = { id: collector.id, name: 'Nitin Rao' };
  expect(await ok(collector.get('/api/admin/holdings'))).toEqual({
    items: [{ ...own, cashPaise: 60_100, chequePaise: 0 }],
    collectors: [own],
  });
  const statusOf = async (path) => (await collector.get(`/api/admin/${path}`)).status;
  expect(await statusOf(`collections/${made.receipts[0].id}/receipt.pdf`)).toBe(200);
  expect(await statusOf(`collections/${seen.receipts[0].id}/receipt.pdf`)).toBe(404);
  expect(await statusOf(`holdings/${treasurer.id}`)).toBe(404);
  expect((await ok(collector.get('/api/session'))).account.permissions.sort()).toEqual([
    'overview.view',
    'payments.collect',
  ]);
  expect((await ok(collector.get('/api/admin/waiting'))).overview).toEqual({ heldPaise: 60_100 });
});

test('a holding follows receipts, cancellations, bounces and handings-in, and a closed year stands', async () => {
  const { site, treasurer, collector } = await doorSite();
  const path = `/api/admin/holdings/${collector.id}`;
  const take = async (paise, fields) =>
    (await ok(collect(treasurer, { collectorId: collector.id, choices: [gift(paise)], ...fields })))
      .receipts[0].id;
  const correct = (id, act, body) =>
    ok(treasurer.post(`/api/admin/payments/${id}/${act}`, { reason: 'Why', ...body }));
  const handIn = (body) => treasurer.post(`${path}/hand-ins`, { handedOn: today, ...body });
  async function held() {
    const { holding } = await ok(treasurer.get(path));
    return [holding.cashPaise, holding.chequePaise];
  }
  async function undo(cashPaise) {
    const { id } = (await ok(treasurer.get(path))).rows.find(
      (row) => row.kind === 'handedIn' && row.cashPaise === -cashPaise,
    );
    await ok(treasurer.post(`/api/admin/hand-ins/${id}/undo`, { reason: 'Mistyped' }));
  }

  const lastYear = `${thisYear}-03-20`;
  await take(1000, { receivedOn: lastYear });
  const cash = await take(500);
  for (const takenBy of ['nitin  rao', 'Mohan Kaka'])
    await record(site, treasurer, treasurer, {
      method: 'cash',
      amountPaise: 200,
      receivedOn: today,
      takenBy,
    });
  await record(site, treasurer, treasurer, {
    method: 'cash',
    amountPaise: 900,
    receivedOn: today,
    creditKey: 'deposit',
  });
  await correct(cash, 'refund', { amountPaise: 100, refundedOn: today });
  expect((await ok(treasurer.get('/api/admin/holdings'))).items).toMatchObject([
    { name: 'Nitin Rao', cashPaise: 1700 },
    { name: 'Mohan Kaka', cashPaise: 200 },
  ]);

  expect(await errorsOf(handIn({ cashPaise: '' }))).toEqual(['cashPaise nothingHandedIn']);
  expect(await errorsOf(handIn({ cashPaise: 1701, chequePaise: 1 }))).toEqual([
    'cashPaise moreThanHeld',
    'chequePaise moreThanHeld',
  ]);
  expect(await errorsOf(handIn({ cashPaise: 1001, handedOn: lastYear }))).toEqual([
    'cashPaise moreThanHeldThen',
  ]);
  for (const _ of [1, 2]) await ok(handIn({ requestId: 'once', cashPaise: 300, handedOn: lastYear }));
  expect(await held()).toEqual([1400, 0]);

  await ok(treasurer.post('/api/admin/year-end/close', { year: thisYear - 1 }));
  expect(await errorsOf(handIn({ cashPaise: 1, handedOn: lastYear }))).toEqual(['handedOn yearClosed']);
  for (const _ of [1, 2]) await undo(300);
  await ok(handIn({ cashPaise: 1700, note: 'Slip 12' }));
  await correct(cash, 'cancel');
  expect(await held()).toEqual([-500, 0]);
  expect((await ok(treasurer.get('/api/admin/waiting'))).overview.heldPaise).toBe(200);
  await take(500);

  const banked = await take(700, { method: 'cheque', reference: '000001' });
  await ok(handIn({ chequePaise: 700 }));
  const unbanked = await take(900, { method: 'cheque', reference: '000002' });
  await correct(banked, 'bounce', { bouncedOn: today });
  expect(await held()).toEqual([0, 900]);
  await correct(unbanked, 'bounce', { bouncedOn: today });
  expect(await held()).toEqual([0, 0]);

  expect((await site.logged('holding.undone')).map(({ information }) => information)).toEqual([
    'The record that Nitin Rao handed in ₹3 was undone: Mistyped',
  ]);
  const { bytes } = await treasurer.post('/api/admin/year-end/workbook', { year: thisYear - 1 });
  expect(sheetsOf(bytes).Summary.find(([label]) => label === 'Nitin Rao')).toContain(7);
});
