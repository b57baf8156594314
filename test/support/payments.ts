import { randomUUID } from 'node:crypto';
import { readAccount } from '../../src/server/core/accounts/queries.ts';
import { claimPayment, readPayment } from '../../src/server/core/payments/commands.ts';
import { payerOfAccount } from '../../src/server/core/payments/payers.ts';
import { recordArrival, recordWaiver } from '../../src/server/core/payments/recording.ts';

// The core has no route that begins a payment, so its tests call its commands. Each gives the payment's id.

/** A claim of ₹501 that waits for a decision. */
export function claim(site, person, fields = { note: 'Paid' }) {
  return site.services.write(async (tx) => {
    const payer = await readAccount(tx.db, person.id);
    return (
      await claimPayment(tx, payer, await payerOfAccount(tx.db, payer), {
        purpose: 'fee',
        subjectId: randomUUID(),
        amountPaise: 50_100,
        ...fields,
      })
    ).id;
  });
}

/** Cash, a cheque or a waiver, in place of a claim. */
export async function record(site, admin, person, facts) {
  const id = await claim(site, person);
  await site.services.write(async (tx) => {
    const waiting = await readPayment(tx.db, id);
    const due = {
      ...waiting,
      payer: await payerOfAccount(tx.db, await readAccount(tx.db, person.id)),
      claim: waiting,
    };
    const enter = facts.method === 'waiver' ? recordWaiver : recordArrival;
    await enter(tx, await readAccount(tx.db, admin.id), due, { ...facts, requestKey: null });
  });
  return id;
}
