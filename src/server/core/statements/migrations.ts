import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addCreditDays({ db, addColumn, index }: Schema): Promise<void> {
  await addColumn('payments', 'creditDay', 'text');
  await index('payments', 'creditDay', ['creditDay'], { where: '"creditDay" is not null' });
  const matched = db.selectFrom('payments').select(['id', 'credit']).where('credit', 'is not', null);
  for (const { id, credit } of await matched.execute()) {
    const { date, amountPaise }: { date: string; amountPaise: number } = JSON.parse(String(credit));
    await db
      .updateTable('payments')
      .set({ creditDay: `${date} ${amountPaise}` })
      .where('id', '=', id)
      .execute();
  }
}
