import { z } from 'zod';
import { tableQuery } from '../../platform/admin-tables.ts';
import * as field from '../../platform/fields.ts';
import type { Contract } from '../../platform/route.ts';
import { choices, owed } from '../payments/owed.ts';

const foundPayer = z.object({
  id: z.string(),
  name: z.string(),
  area: z.string().nullable(),
  memberNumber: z.string().nullable(),
  headName: z.string().nullable().describe('The head of their household. Only for namesakes.'),
  phoneEnding: z.string().nullable().describe('The last four digits. Only for namesakes.'),
});
export type FoundPayer = z.infer<typeof foundPayer>;

const personId = field.id.or(z.literal('')).optional().describe('Without it, someone outside the register');

/** Who pays and for what, as the finder and the chooser give them. */
export const payingFields = {
  personId,
  payerName: field.optionalShortText.optional().describe('Needed without `personId`'),
  payerPhone: field.optionalPhone.optional().describe('Only for the WhatsApp message. It is not stored.'),
  choices,
  acceptOther: z.boolean().optional().describe('Needed where an amount is not the one owed'),
};

const door = { access: 'admin', permission: 'payments.collect' } as const;

export const collectingContract = {
  'GET /api/admin/payer-search': {
    ...door,
    summary: 'Living people of the register, by name, phone or member number',
    query: tableQuery.pick({ q: true }),
    response: z.object({ items: z.array(foundPayer), hasMore: z.boolean() }),
  },
  'GET /api/admin/owed': {
    ...door,
    summary: "What a person's household owes or may pay",
    query: z.object({ personId }),
    response: z.object({ payer: foundPayer.nullable(), items: z.array(owed) }),
  },
} satisfies Contract;
