import { createHash } from 'node:crypto';
import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

/** A stored credit holds its reference only as a digest, so the claim's and those in the narration are tried. */
function referenceOfCredit(credit: string, creditKey: string, claimed: string): string | undefined {
  const { date, amountPaise, narration }: { date: string; amountPaise: number; narration: string } =
    JSON.parse(credit);
  const candidates = [claimed, ...(narration.toUpperCase().match(/[A-Z\d]{16,22}/g) ?? [])];
  candidates.push(...(narration.match(/\d{12}(?!\d)/g) ?? []));
  return candidates.find((reference) =>
    createHash('sha256').update(`${date} ${amountPaise} ${reference}`).digest('hex').startsWith(creditKey),
  );
}

export async function changePayments({ db, addColumn, index, table }: Schema): Promise<void> {
  for (const column of [
    'creditReference',
    'claimedReference',
    'finding',
    'reversedAt',
    'ownActAt',
    'requestKey',
  ])
    await addColumn('payments', column, 'text');
  await addColumn('payments', 'shortPaise', 'integer');
  await index('payments', 'creditReference', ['creditReference']);
  await index('payments', 'reversed', ['reversedAt']);
  await index('payments', 'request', ['requestKey']);
  await table('bankReversals', { referenceKey: 'text not null primary key', date: 'text not null' });
  await table('statementLayouts', { headingsKey: 'text not null primary key', columns: 'text not null' });

  const matched = await db
    .selectFrom('payments')
    .select(['id', 'reference', 'credit', 'creditKey'])
    .where('creditKey', 'is not', null)
    .execute();
  for (const { id, reference, credit, creditKey } of matched) {
    const creditReference = referenceOfCredit(String(credit), String(creditKey), String(reference));
    if (creditReference)
      await db.updateTable('payments').set({ creditReference }).where('id', '=', id).execute();
  }
}
