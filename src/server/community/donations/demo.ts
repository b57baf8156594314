import { DONATION, GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import type { MoneyMethod } from '../../../shared/core/payments/statuses.ts';
import { DAY, dateIn } from '../../../shared/platform/dates.ts';
import { readSettings } from '../../core/association/queries.ts';
import { bookChoices, claimChoices } from '../../core/payments/choices.ts';
import { outsidePayer, payerOfPerson } from '../../core/payments/payers.ts';
import { updateRows } from '../../platform/db/rows.ts';
import { type Demo, inventPhone } from '../../platform/demo.ts';
import { saveFund } from './funds.ts';

const [SCHOLARSHIPS, ROOF] = ['scholarships', 'hall-roof'];

const funds = {
  [ROOF]: {
    name: 'A new roof for the hall',
    words:
      'The roof of Sahyog Bhavan leaked through two monsoons. It is mended now, with our thanks to all who gave.',
    targetPaise: 7_500_000,
    hasAppeal: false,
    isForOneEvent: true,
    isClosed: false,
  },
  [SCHOLARSHIPS]: {
    name: 'Scholarships',
    words:
      'Each June we pay the college fees of students from our families. ₹15,000 sees one student through a year.',
    targetPaise: 30_000_000,
    hasAppeal: true,
    isForOneEvent: false,
    isClosed: false,
  },
};

const named = { showsName: true };
const firm = { ...named, isFirm: true, idNumber: 'AAAFX0000X', address: '4 Example Market, Pune' };

/** A donor without a name is someone in the register. */
const gifts: [
  daysAgo: number,
  fund: string,
  rupees: number,
  MoneyMethod,
  details: Record<string, unknown>,
  name?: string,
][] = [
  [420, ROOF, 51_000, 'cheque', firm, 'Example Textiles'],
  [400, ROOF, 21_000, 'upi', {}],
  [380, ROOF, 5100, 'upi', named],
  [370, GENERAL_FUND, 1100, 'cash', {}],
  [190, SCHOLARSHIPS, 51_000, 'cheque', firm, 'Example Textiles'],
  [150, SCHOLARSHIPS, 15_000, 'upi', { ...named, inMemoryOf: 'Smt. Kamalabai' }],
  [110, GENERAL_FUND, 100_000, 'cheque', { isCorpus: true, direction: 'Letter given with the cheque' }],
  [70, GENERAL_FUND, 3420, 'cash', { isUnknown: true }, 'Donation box'],
  [45, SCHOLARSHIPS, 30_000, 'upi', { ...named, phone: inventPhone(9701) }, 'Dr. Anjali Ranade'],
  [20, SCHOLARSHIPS, 11_000, 'upi', {}],
  [6, SCHOLARSHIPS, 2100, 'upi', named],
];

export const demo: Demo = {
  name: 'donations',
  after: ['households'],
  settings: { hasDonations: true },
  async fill(tx, { admin }) {
    for (const [id, fund] of Object.entries(funds)) await saveFund(tx, admin, id, fund);
    const { timeZone } = await readSettings(tx.db);
    const people = await tx.db
      .selectFrom('people')
      .select(['id', 'name', 'accountId'])
      .where('accountId', 'is', null)
      .where('memberNumber', 'like', 'M-%')
      .orderBy('memberNumber')
      .limit(gifts.length)
      .execute();
    for (const [place, [daysAgo, subject, rupees, method, details, name]] of gifts.entries()) {
      const person = people[place];
      const payer = name || !person ? outsidePayer(name ?? 'Madhav Apte') : payerOfPerson(person);
      await bookChoices(
        tx,
        admin,
        payer,
        [{ purpose: DONATION, subject, amountPaise: rupees * 100, details }],
        {
          method,
          receivedOn: dateIn(timeZone, new Date(Date.now() - daysAgo * DAY)),
          reference: { upi: `${688_800_000_100 + place}`, cheque: `${400_100 + place}`, cash: null }[method],
          originKey: null,
        },
      );
    }
    await updateRows(tx.db, 'funds', { id: ROOF }, { isClosed: 1 });

    const details = { ...named, isForeign: false, phone: inventPhone(9702) };
    const waiting = { purpose: DONATION, subject: SCHOLARSHIPS, amountPaise: 250_000, details };
    await claimChoices(tx, null, outsidePayer('Farida Merchant'), [waiting], {
      reference: '688800000199',
      originKey: null,
    });
  },
};
