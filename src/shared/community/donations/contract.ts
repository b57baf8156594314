import { z } from 'zod';
import { books, repeatable } from '../../core/payments/contract.ts';
import { anyAmount } from '../../core/payments/owed.ts';
import { moneyMethods, paymentStatuses, shownMethods } from '../../core/payments/statuses.ts';
import { exportRoute } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { donationDetails, donorFields, tidyId } from './details.ts';
import { donationMarks, GENERAL_FUND, idKinds } from './rules.ts';

const fundInput = z.object({
  name: field.shortText(),
  words: field.optionalLongText().default(''),
  targetPaise: z.preprocess((typed) => (typed === '' ? null : typed), anyAmount.nullable()).default(null),
  hasAppeal: z.boolean().default(false).describe('Anyone with its link can read about it, and give'),
  isForOneEvent: z.boolean().default(true).describe("A donor's cash to it is added up, on whatever day"),
  isClosed: z.boolean().default(false),
  version: field.version,
});
export type FundInput = z.infer<typeof fundInput>;

const fund = z.object({
  id: z.string().describe(`The general fund is \`${GENERAL_FUND}\``),
  name: z.string(),
  words: z.string(),
  targetPaise: z.number().nullable(),
  hasAppeal: z.boolean(),
  isForOneEvent: z.boolean(),
  isClosed: z.boolean(),
  raisedPaise: z.number().describe('In all years, net of refunds and corrections'),
  version: z.string(),
});
export type FundView = z.infer<typeof fund>;

const newDonation = z.object({
  ...repeatable,
  donorName: field.optionalShortText.default('').describe('Needed unless the donor is unknown'),
  amountPaise: anyAmount,
  method: z.enum(moneyMethods, 'choiceRequired'),
  receivedOn: field.date,
  takenBy: field.optionalShortText.default(''),
  reference: field.optionalShortText.default('').describe("The bank's reference, or the cheque's number"),
  fundId: field.id.default(GENERAL_FUND),
  details: donationDetails.optional(),
});
export type NewDonation = z.infer<typeof newDonation>;

const marks = z.array(z.enum(donationMarks));

const donationRow = z.object({
  id: z.string().describe('Of its payment'),
  donorName: z.string(),
  amountPaise: z.number(),
  refundPaise: z.number().nullable(),
  paidBy: z.enum(shownMethods),
  status: z.enum(paymentStatuses),
  receivedOn: z.string().nullable(),
  receiptNumber: z.string().nullable(),
  marks,
});
export type DonationRow = z.infer<typeof donationRow>;

const donationsQuery = z.object({
  fund: field.id.optional(),
  mark: z.enum(donationMarks).optional(),
  q: field.optionalShortText.optional(),
  cursor: z.coerce.number<string>().int().min(0).max(1_000_000).optional(),
});
export type DonationsQuery = z.infer<typeof donationsQuery>;

const donation = z.object({
  fundId: z.string(),
  fundName: z.string(),
  marks,
  phone: z.string(),
  address: z.string(),
  idKind: z.enum(['', ...idKinds]),
  idNumber: z.string(),
  showsName: z.boolean(),
  isFirm: z.boolean(),
  inMemoryOf: z.string(),
  occasion: z.string(),
  direction: z.string(),
  cashReason: z.string(),
  version: z.string(),
});
export type DonationView = z.infer<typeof donation>;

const year = z.coerce.number<number>().int().min(1900).max(9000).describe('The year in whose April it began');

export const donationsContract = {
  'GET /api/admin/funds': {
    ...books,
    summary: 'The funds, with what each has raised',
    response: z.object({ funds: z.array(fund), hasDonations: z.boolean() }),
  },
  'PUT /api/admin/funds/{id}': {
    ...books,
    summary: 'Change a fund, or make one under any new id',
    body: fundInput,
  },
  'POST /api/admin/donations': {
    ...books,
    summary: 'Record a donation that has arrived, and issue its receipt',
    body: newDonation,
    response: z.object({ id: z.string().describe('Of its payment'), receiptNumber: z.string() }),
  },
  'GET /api/admin/donations': {
    ...books,
    summary: 'Donations, the latest entered first',
    query: donationsQuery,
    response: z.object({ items: z.array(donationRow), next: z.string().nullable() }),
  },
  'GET /api/admin/donations/{id}': {
    ...books,
    summary: 'What is known of a donation, by the id of its payment',
    response: donation,
  },
  'PUT /api/admin/donations/{id}/donor': {
    ...books,
    summary: "Replace a donor's phone, address, ID and choice to be named",
    body: z.object({ ...donorFields, version: field.version }).transform(tidyId),
  },
  'GET /api/admin/donation-totals': {
    ...books,
    summary: "A year's donations in paise, and the parts that are totalled apart",
    query: z.object({ year: year.optional() }),
    response: z.object({
      year: z.number(),
      years: z.array(z.number()),
      totalPaise: z.number(),
      marked: z.array(z.object({ mark: z.enum(donationMarks), amountPaise: z.number() })),
    }),
  },
  'POST /api/admin/donor-sheet': {
    ...exportRoute,
    ...books,
    summary: "A year's donors, prepared for the accountant, as .xlsx or CSV",
    body: exportRoute.body.extend({ year }),
  },
} satisfies Contract;
