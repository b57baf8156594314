import { expect, test } from 'vitest';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { addFund, claimDonation, donate } from '../../../../test/support/donations.ts';
import { addClass, duesOffered } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { record } from '../../../../test/support/payments.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { rowsOf } from '../../../../test/support/storage.ts';
import { sheetsOf } from '../../../../test/support/workbook.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { bookChoices } from '../../core/payments/choices.ts';
import { payerOfAccount } from '../../core/payments/payers.ts';
import { forgetRejected } from './personal-data.ts';

const LAKH = 10_000_000;
const open = () => openSite({ env: { SMTP_URL: '' } });

/** As `field code`, without the place of the choice. */
const codesOf = ({ errors, code }) =>
  errors?.map((error) => `${error.field.split('.').at(-1)} ${error.code}`).join() ?? code;
const refusalOf = async (request) => codesOf((await request).body);
const detailsOf = (admin, id) => ok(admin.get(`/api/admin/donations/${id}`));

test('funds take donations under the rules on IDs, corpus, unknown donors and cash', async () => {
  const site = await open();
  const admin = await site.treasurer();
  const funds = async () => (await ok(admin.get('/api/admin/funds'))).funds;
  const refused = (fields) => refusalOf(donate(admin, fields));

  const first = await ok(donate(admin, { requestId: 'once' }));
  expect(first.receiptNumber).toMatch(/\/0*1$/);
  expect(await ok(donate(admin, { requestId: 'once' }))).toEqual(first);
  expect(await funds()).toMatchObject([{ id: 'general', raisedPaise: 110_000 }]);
  expect(await detailsOf(admin, first.id)).toMatchObject({ showsName: false, marks: [] });

  for (const idNumber of ['2345 6789 0123', '२३४५-६७८९-०१२३', 'UID 234567890123', '2345 6789 0123 / 20'])
    for (const idKind of ['', 'passport'])
      expect(await refused({ details: { idKind, idNumber } })).toBe('idNumber aadhaarRefused');
  const refusals = [
    [{ donorName: '' }, 'donorName answerRequired'],
    [{ amountPaise: 0 }, 'amountPaise sumInvalid'],
    [{ receivedOn: '2999-01-01' }, 'receivedOn dayNotPast'],
    [{ method: 'upi', reference: '123' }, 'reference referenceInvalid'],
    [{ fundId: 'none' }, 'notFound'],
    [{ details: { idNumber: 'ABC' } }, 'idNumber panInvalid'],
    [{ details: { isCorpus: true } }, 'direction directionRequired'],
    [{ details: { isCorpus: true, isUnknown: true } }, 'isCorpus corpusOfUnknown'],
    [{ details: { isUnknown: true, phone: '9876543210' } }, 'isUnknown donorIsKnown'],
  ];
  for (const [fields, refusal] of refusals) expect(await refused(fields)).toBe(refusal);

  // Cash is added up by the day, the event and the occasion.
  const over = 'cashReason cashOverLimit';
  const asha = { donorName: 'asha  KULKARNI', amountPaise: 2 * LAKH - 110_000 };
  expect(Object.values(messagesOf(await donate(admin, asha)))[0]).toContain('₹2,00,000 in cash');
  await ok(donate(admin, { ...asha, method: 'cheque' }));
  await ok(donate(admin, { ...asha, receivedOn: '2025-06-11' }));
  const lawful = await ok(
    donate(admin, { ...asha, amountPaise: asha.amountPaise - 1, details: { cashReason: 'None' } }),
  );
  expect((await detailsOf(admin, lawful.id)).marks).toEqual([]);
  await ok(admin.post(`/api/admin/payments/${lawful.id}/cancel`, { reason: 'A mistake' }));
  await ok(donate(admin));

  const hall = await addFund(admin, { name: 'Hall', targetPaise: '5,00,000' });
  const yearly = await addFund(admin, { isForOneEvent: false });
  const gift = (day, fields) => ({
    donorName: 'Ravi Shah',
    amountPaise: LAKH,
    receivedOn: `2025-07-0${day}`,
    ...fields,
  });
  await ok(donate(admin, gift(1, { fundId: hall, details: { idNumber: 'abcde 1234f' } })));
  expect(await refused(gift(2, { fundId: hall }))).toBe(over);
  expect(
    await refused(gift(2, { fundId: hall, donorName: 'R. Shah', details: { idNumber: 'ABCDE1234F' } })),
  ).toBe(over);
  await ok(donate(admin, gift(2, { fundId: hall, details: { idNumber: 'ZZZZZ9999Z' } })));
  await ok(donate(admin, gift(3, { fundId: yearly, details: { occasion: 'Diwali' } })));
  await ok(donate(admin, gift(4, { fundId: yearly })));
  expect(await refused(gift(5, { details: { occasion: 'diwali' } }))).toBe(over);
  const flagged = await ok(
    donate(admin, gift(5, { fundId: hall, details: { cashReason: 'Left at the office' } })),
  );
  expect(await site.logged('donation.cashFlagged')).toHaveLength(1);

  const member = await site.member();
  await record(site, admin, member, { method: 'cash', amountPaise: 50_100, receivedOn: '2025-08-01' });
  const atTheDoor = site.services.write(async (tx) => {
    const payer = await payerOfAccount(tx.db, await readAccount(tx.db, member.id));
    const choice = { purpose: 'donation', subject: 'general', amountPaise: 2 * LAKH - 50_100 };
    return bookChoices(tx, admin, payer, [choice], {
      method: 'cash',
      receivedOn: '2025-08-01',
      originKey: null,
    });
  });
  expect(await atTheDoor.catch(codesOf)).toBe(over);

  // Dues or a fee that follow a donation reach the limit too.
  await addClass(site);
  const [lata] = (await addHousehold(site, [{ name: 'Lata Joshi', account: true, memberClass: 'Annual' }]))
    .people;
  const [dues] = await duesOffered(site, lata.id);
  const large = { purpose: 'donation', subject: 'general', amountPaise: 2 * LAKH - dues.amountPaise };
  const cash = { method: 'cash', receivedOn: '2025-08-02' };
  const collect = (requestId, ...choices) =>
    admin.post('/api/admin/collections', { ...cash, requestId, personId: lata.id, choices });
  expect((await collect('both', large, dues)).body.errors).toMatchObject([
    { field: 'choices.1.details.cashReason', code: 'cashOverLimit' },
  ]);
  const [given] = (await ok(collect('first', large))).receipts;
  expect(await refusalOf(collect('second', dues))).toBe(over);
  const fee = { ...cash, amountPaise: 50_100, takenBy: 'Mohan Rao', accountId: lata.client.id };
  expect(await refusalOf(admin.post('/api/admin/payments', fee))).toBe(over);
  await ok(collect('second', { ...dues, details: { cashReason: 'Taken at home' } }));
  expect(await detailsOf(admin, given.id)).toMatchObject({
    marks: ['flaggedCash'],
    cashReason: 'Taken at home',
  });
  expect(await site.logged('donation.cashFlagged')).toHaveLength(2);

  // The ID comes later, and the flag stays.
  const change = (body) => admin.put(`/api/admin/donations/${flagged.id}/donor`, body);
  const { version } = await detailsOf(admin, flagged.id);
  expect(await refusalOf(change({ idKind: 'rationCard', idNumber: '234567890123' }))).toBe(
    'idNumber aadhaarRefused',
  );
  const later = { idKind: 'drivingLicence', idNumber: 'MH12 20110012345', address: 'Pune', version };
  await ok(change({ ...later, cashReason: '' }));
  await ok(change(later));
  expect(await refusalOf(change({ address: 'Nashik', version }))).toBe('editConflict');
  expect(await detailsOf(admin, flagged.id)).toMatchObject({ address: 'Pune', marks: ['flaggedCash'] });
  const listed = async (query) => (await ok(admin.get(`/api/admin/donations?${query}`))).items;
  expect(await listed('mark=flaggedCash')).toMatchObject([{ id: given.id }, { id: flagged.id }]);
  expect(await listed(`fund=${hall}&q=ravi`)).toHaveLength(3);
  expect(await listed('fund=general&q=ravi')).toEqual([]);

  const saved = (await funds()).find(({ id }) => id === hall);
  expect(saved).toMatchObject({ raisedPaise: 3 * LAKH, targetPaise: 5 * LAKH });
  const save = (changes) => admin.put(`/api/admin/funds/${hall}`, { ...saved, ...changes });
  expect(await refusalOf(save({ name: 'scholarships' }))).toBe('name fundNameTaken');
  await ok(save({ isClosed: true }));
  await ok(save({ isClosed: true }));
  expect(await refusalOf(save({ words: 'Older' }))).toBe('editConflict');
  expect(await refused({ fundId: hall })).toBe('fundClosed');

  // Claims, and what an erasure leaves of them.
  const claimed = (...given) => claimDonation(site, ...given).catch(codesOf);
  expect(await claimed(member)).toBe('notFound');
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  expect(await claimed(null, {}, yearly)).toBe('notFound');
  expect(await claimed(member, { isForeign: undefined })).toBe('isForeign choiceRequired');
  expect(await claimed(member, { isForeign: true })).toBe('isForeign foreignDonor');
  expect(await claimed(member, { isUnknown: true })).toBe('isUnknown donorIsKnown');
  expect(await claimed(member, { isFirm: true })).toBe('isFirm firmIsNoMember');
  const own = await claimDonation(site, member, {
    isCorpus: true,
    showsName: true,
    address: 'Marker Lane',
    idNumber: 'MARKR1111R',
  });
  await ok(admin.post(`/api/admin/payments/${own}/approve`));
  const appeal = await addFund(admin, { name: 'Flood', hasAppeal: true });
  const choices = [{ purpose: 'donation', subject: appeal, amountPaise: 100 }];
  const [{ id: personId }] = (await ok(admin.get(`/api/admin/payer-search?q=${member.phone.slice(3)}`)))
    .items;
  const cheque = { personId, choices, method: 'cheque', reference: '000123', receivedOn: '2025-06-10' };
  const { receipts } = await ok(admin.post('/api/admin/collections', { ...cheque, requestId: 'cheque' }));
  await ok(
    admin.post(`/api/admin/payments/${receipts[0].id}/bounce`, {
      bouncedOn: '2025-06-12',
      reason: 'No funds',
    }),
  );
  await claimDonation(site, member);
  expect((await member.get('/api/notices')).text, 'after a gift to another fund').toContain(
    'returned your cheque',
  );
  await claimDonation(site, member, {}, appeal);
  expect((await member.get('/api/notices')).text).not.toContain('returned your cheque');
  const visitors = await claimDonation(site, null, { address: 'Marker Road' }, appeal);
  await ok(admin.post(`/api/admin/payments/${visitors}/reject`, { reason: 'Not found' }));
  await forgetRejected(site.services, '2000');
  expect((await detailsOf(admin, visitors)).address).toBe('Marker Road');
  await forgetRejected(site.services, '2999');
  await ok(member.post('/api/account/deletion', { password: PASSWORD }));
  expect(JSON.stringify(await rowsOf(site.services.db))).not.toMatch(/Marker|MARKR/);
  expect(await detailsOf(admin, own)).toMatchObject({ showsName: false, marks: ['corpus'] });
  expect(await listed('mark=corpus')).toMatchObject([{ donorName: member.name, amountPaise: 110_000 }]);
});

test('receipts speak of tax only where they may, and the donor sheet adds up to the year', async () => {
  const site = await open();
  const { admin } = site;
  async function receipt(fields) {
    const { id } = await ok(donate(admin, fields));
    return textOf((await admin.get(`/api/payments/${id}/receipt.pdf`)).bytes).replace(/\s+/g, ' ');
  }
  const plain = await receipt();
  expect(plain).toMatch(/Asha Kulkarni.*Donation: General fund.*Mohan Rao/);
  expect(plain).not.toContain('80G');

  const settle = (settings) => admin.patch('/api/admin/settings', { hasTaxWording: true, ...settings });
  expect(Object.keys(messagesOf(await settle()))).toEqual([
    'pan',
    'taxRegistration',
    'taxValidFrom',
    'taxValidTo',
  ]);
  const tax = {
    pan: 'AAATS0000S',
    taxRegistration: 'AAATS0000SF20251',
    taxValidFrom: '2025-06-01',
    taxValidTo: '2025-06-30',
  };
  expect(await refusalOf(settle({ ...tax, taxValidTo: '2025-05-01' }))).toBe('taxValidTo taxDatesReversed');
  await ok(settle(tax));

  const phone = '9876543210';
  const ravi = { donorName: 'Ravi Shah', details: { phone } };
  expect(await receipt({ ...ravi, amountPaise: 200_000 })).toMatch(
    /AAATS0000SF20251.*comes from the income tax portal/,
  );
  const without = [
    { ...ravi, amountPaise: 200_100 },
    { ...ravi, method: 'upi', receivedOn: '2025-05-31' },
    { ...ravi, method: 'cheque', receivedOn: '2025-07-01' },
    { donorName: '', details: { isUnknown: true } },
  ];
  for (const fields of without) expect(await receipt(fields)).not.toContain('80G');
  const details = {
    phone,
    idNumber: 'ABCDE1234F',
    address: '=Pune',
    isCorpus: true,
    direction: 'Letter of 3 May',
    inMemoryOf: 'Kamala',
  };
  const corpus = await receipt({
    ...ravi,
    method: 'upi',
    amountPaise: LAKH,
    receivedOn: '2025-06-30',
    details,
  });
  expect(corpus).toMatch(/In memory of Kamala.*part of the corpus. Letter of 3 May.*80G/);
  expect(corpus).not.toMatch(/ABCDE1234F|Pune/);

  const firm = await ok(
    donate(admin, {
      donorName: 'Zed Inc',
      fundId: await addFund(admin),
      details: { isFirm: true, isForeign: true },
    }),
  );
  const refund = (amountPaise, refundedOn) =>
    ok(admin.post(`/api/admin/payments/${firm.id}/refund`, { amountPaise, refundedOn, reason: 'Asked' }));
  await refund(10_000, '2026-03-31');
  await refund(20_000, '2026-04-01');

  const { bytes } = await admin.post('/api/admin/donor-sheet', { year: 2025 });
  const [[label], _headings, ...rows] = Object.values(sheetsOf(bytes))[0];
  expect(label).toContain('2025-26, prepared for the accountant');
  expect(rows.map((row) => row.filter(Boolean).join('|'))).toEqual([
    'Asha Kulkarni|Others|Cash|1100',
    'Ravi Shah|PAN|ABCDE1234F|=Pune|Others|Cash|4001',
    'Ravi Shah|PAN|ABCDE1234F|=Pune|Others|Electronic|2200',
    'Ravi Shah|PAN|ABCDE1234F|=Pune|Corpus|Electronic|100000|Corpus',
    'Zed Inc|Specific grant|Cash|1000|A firm or trust · Foreign source',
    'Unknown donor|Others|Cash|1100|Unknown donor',
  ]);
  expect(await site.logged('donation.sheetDownloaded')).toHaveLength(1);
  const totals = await ok(admin.get('/api/admin/donation-totals?year=2025'));
  expect(totals.totalPaise).toBe(10_940_100);
  expect(totals.marked.map(({ amountPaise }) => amountPaise)).toEqual([110_000, LAKH, 100_000, 0]);

  const workbook = sheetsOf((await admin.post('/api/admin/year-end/workbook', { year: 2025 })).bytes);
  expect(workbook['Donor sheet'].slice(2)).toEqual(rows);
  expect(workbook['Donations of special kinds'].slice(1).map((row) => row[3])).toEqual([
    1100, 100_000, 1100, -100,
  ]);
  expect(workbook.Summary.map((row) => row.filter(Boolean).join('|'))).toEqual(
    expect.arrayContaining(['Unknown donor|1100', 'Corpus|100000', 'Foreign source|1000']),
  );
});
