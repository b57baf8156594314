import { z } from 'zod';
import { optionalPan } from '../../core/payments/pan.ts';
import * as field from '../../platform/fields.ts';
import { asciiDigits } from '../../platform/text.ts';
import { idKinds } from './rules.ts';

/** Twelve digits, or the sixteen of a virtual ID, however they are spaced and whatever stands beside them. */
function mayBeAadhaar(text: string): boolean {
  const joined = text.replace(/[^\p{L}\d]/gu, '');
  return /(^|\D)(\d{12}|\d{16})(\D|$)/.test(joined) || /(^|\D)\d{4}\W?\d{4}\W?\d{4}(\D|$)/.test(text);
}

/** What can be added or changed after the receipt, which prints none of it. */
export const donorFields = {
  phone: field.optionalPhone.default(''),
  address: field.optionalLongText(400).default(''),
  idKind: z
    .enum(['', ...idKinds], 'choiceRequired')
    .default('')
    .describe('Without one, the ID is a PAN'),
  idNumber: field.optionalShortText
    .overwrite(asciiDigits)
    .toUpperCase()
    .refine((text) => !mayBeAadhaar(text), 'aadhaarRefused')
    .default(''),
  showsName: z.boolean().default(false).describe('The donor chose to be named on the appeal page'),
};
export type Donor = z.infer<z.ZodObject<typeof donorFields>>;

/** A transform that checks a PAN, and keeps a kind only beside a number. */
export function tidyId<Fields extends Donor>(fields: Fields, context: z.RefinementCtx): Fields {
  if (!fields.idNumber) return { ...fields, idKind: '' };
  if (fields.idKind && fields.idKind !== 'pan') return fields;
  const pan = optionalPan.safeParse(fields.idNumber);
  if (!pan.success) context.addIssue({ code: 'custom', path: ['idNumber'], message: 'panInvalid' });
  return { ...fields, idKind: 'pan', idNumber: pan.data ?? '' };
}

/** The `details` of a choice. Their errors are named `details.<field>`. */
export const donationDetails = z
  .object({
    ...donorFields,
    isFirm: z.boolean().default(false),
    inMemoryOf: field.optionalShortText.default(''),
    occasion: field.optionalShortText.default('').describe('Cash for one occasion is added up'),
    isCorpus: z.boolean().default(false),
    direction: field.optionalShortText
      .default('')
      .describe('How the donor directed it to the corpus. The committee must give this.'),
    isForeign: z.boolean('choiceRequired').optional().describe('A donor who claims must answer this'),
    isUnknown: z.boolean().default(false).describe('Nobody knows who gave it. For the committee only.'),
    cashReason: field.optionalLongText(400).default('').describe('Why cash over the limit was taken'),
  })
  .transform(tidyId);
export type DonationDetails = z.output<typeof donationDetails>;
