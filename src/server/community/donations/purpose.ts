import { DONATION } from '../../../shared/community/donations/rules.ts';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Asker, Purpose } from '../../core/payments/handlers.ts';
import type { Payer } from '../../core/payments/payers.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { bill } from './bill.ts';
import { generalFund, listFunds, readFund } from './funds.ts';
import { taxWording } from './tax-wording.ts';

/** The switch hides the funds from members. The committee must still book what arrives. */
async function listOwed(db: Db, translator: Translator, _payer: Payer, asker: Asker): Promise<Owed[]> {
  if (asker === 'payer' && !(await readSettings(db)).hasDonations) return [];
  const open = (await listFunds(db)).filter(({ isClosed }) => !isClosed);
  return [...open, generalFund(translator)].map(({ id, name }) => ({
    purpose: DONATION,
    subject: id,
    title: translator.say('donations.towards', { fund: name }),
    detail: null,
    amountPaise: null,
    isDue: false,
    isClaimed: false,
    group: null,
    path: `/give?fund=${id}`,
  }));
}

async function nameFunds(db: Db): Promise<Map<string, string>> {
  return new Map((await listFunds(db)).map(({ id, name }) => [id, name]));
}

/** A choice names a fund. The subject of the payment is a row of `donations`. */
export const donationPurpose: Purpose = {
  name: DONATION,
  order: 40,
  title: ({ say }) => say('donations.title'),
  listOwed,
  bill,
  nameCategories: nameFunds,

  // A second try is the same donor's, to the same fund.
  async listSameSubjects(db, { accountId, categoryId }) {
    const given = await listRows(db, 'payments', { accountId, purpose: DONATION });
    return given.filter((gift) => gift.categoryId === categoryId).map(({ subjectId }) => subjectId);
  },

  async describe(db, { say }, payments) {
    const names = await nameFunds(db);
    return new Map(
      payments.map(({ id, categoryId }) => [id, names.get(categoryId ?? '') ?? say('donations.general')]),
    );
  },

  // A receipt is never changed and its link needs no log-in, so it has no phone, address or ID.
  async wordReceipt(db, translator, payment) {
    const { say } = translator;
    const donation = (await findRow(db, 'donations', { id: payment.subjectId })) ?? notFound();
    const { inMemoryOf, occasion, direction } = donation;
    const notes = [
      inMemoryOf && say('donations.receipt.memory', { name: inMemoryOf }),
      occasion && say('donations.receipt.occasion', { occasion }),
      donation.isCorpus ? `${say('donations.receipt.corpus')} ${direction}`.trim() : '',
      donation.isUnknown ? say('donations.receipt.unknown') : '',
      taxWording(translator, await readSettings(db), payment, donation),
    ];
    const fund = await readFund(db, translator, donation.fundId);
    return { towards: say('donations.towards', { fund: fund.name }), notes: notes.filter(Boolean) };
  },
};
