import { randomUUID } from 'node:crypto';
import { readAccount } from '../../src/server/core/accounts/queries.ts';
import { claimChoices } from '../../src/server/core/payments/choices.ts';
import { outsidePayer, payerOfAccount } from '../../src/server/core/payments/payers.ts';
import { ok } from './client.ts';

/** Gives the new fund's id. */
export async function addFund(admin, fund = {}) {
  const id = randomUUID();
  await ok(admin.put(`/api/admin/funds/${id}`, { name: 'Scholarships', ...fund }));
  return id;
}

/** Gives the response. */
export const donate = (admin, fields = {}) =>
  admin.post('/api/admin/donations', {
    donorName: 'Asha Kulkarni',
    amountPaise: 110_000,
    method: 'cash',
    receivedOn: '2025-06-10',
    takenBy: 'Mohan Rao',
    ...fields,
  });

/** A claim of ₹1,100 by a member, or by a visitor for null. It needs `hasDonations`, and gives the payment's id. */
export function claimDonation(site, member, details = {}, subject = 'general') {
  return site.services.write(async (tx) => {
    const account = member && (await readAccount(tx.db, member.id));
    const payer = account ? await payerOfAccount(tx.db, account) : outsidePayer('A Visitor');
    const choice = {
      purpose: 'donation',
      subject,
      amountPaise: 110_000,
      details: { isForeign: false, ...details },
    };
    return (await claimChoices(tx, account, payer, [choice], { note: 'Paid', originKey: null }))[0].id;
  });
}
