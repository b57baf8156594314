import { sql } from 'kysely';
import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

async function changePayments(schema: Schema): Promise<void> {
  const { db, addColumn, index } = schema;
  await db.schema.alterTable('payments').renameColumn('profileId', 'subjectId').execute();
  await schema.dropNotNull('payments', 'accountId');
  await addColumn('payments', 'purpose', `text not null default 'fee'`);
  await addColumn('payments', 'personId', 'text references people (id) on delete set null');
  for (const column of ['categoryId', 'originKey', 'receiptToken'])
    await addColumn('payments', column, 'text');
  await sql`update payments set "personId" = people.id from people where people."accountId" = payments."accountId"`.execute(
    db,
  );

  for (const name of ['table', 'status', 'received', 'refunded'])
    await db.schema.dropIndex(`payments_${name}`).execute();
  // In the order of the admins' table, with all that its search, its filters and its sorts read.
  const order = [`(status = 'underReview') desc`, 'createdAt desc', 'id'];
  const filtered = ['status', 'method', 'purpose'];
  await index('payments', 'table', [...order, ...filtered, 'searchKey'], {
    covering: ['payerName', 'amountPaise', 'reference'],
  });
  await index('payments', 'status', filtered);
  await index('payments', 'person', ['personId']);
  for (const column of ['originKey', 'receiptToken'])
    await index('payments', column, [column], { where: `"${column}" is not null` });
}

async function makeTables({ table, index, countedId }: Schema): Promise<void> {
  await table('ledgerEntries', {
    id: countedId,
    paymentId: 'text not null references payments (id)',
    kind: 'text not null',
    bookedOn: 'text not null',
    amountPaise: 'integer not null',
    purpose: 'text not null',
    categoryId: 'text',
    method: 'text not null',
    reason: 'text',
    undoesId: 'integer',
    madeBy: 'text',
    createdAt: 'text not null',
  });
  await index('ledgerEntries', 'payment', ['paymentId']);
  // In the order in which a year's totals are grouped.
  await index('ledgerEntries', 'day', ['bookedOn', 'purpose', 'categoryId', 'method', 'kind', 'amountPaise']);
  await table(
    'skippedReceipts',
    {
      year: 'integer not null',
      firstSerial: 'integer not null',
      lastSerial: 'integer not null',
      madeBy: 'text',
      createdAt: 'text not null',
    },
    ['year', 'firstSerial'],
  );
  await table('closedYears', {
    year: 'integer not null primary key',
    closedAt: 'text not null',
    closedBy: 'text not null',
  });
}

/** The totals left a cancelled payment out of every year, and stay as they were. So it gets no entries. */
async function enterPayments({ db }: Schema): Promise<void> {
  const columns = sql`"paymentId", kind, "bookedOn", "amountPaise", purpose, method, reason, "createdAt"`;
  const counted = sql`status in ('approved', 'refunded') and method in ('upi', 'cash', 'cheque')`;
  const made = sql`coalesce("decidedAt", "createdAt")`;
  await sql`insert into "ledgerEntries" (${columns})
    select id, 'receipt', "receivedOn", "amountPaise", purpose, method, null, ${made} from payments
    where ${counted} and "receivedOn" is not null order by "receivedOn", "receiptNumber"`.execute(db);
  await sql`insert into "ledgerEntries" (${columns})
    select id, 'refund', "refundedOn", -"refundPaise", purpose, method, reason, ${made} from payments
    where ${counted} and "refundedOn" is not null order by "refundedOn", "receiptNumber"`.execute(db);
}

export async function addLedger(schema: Schema): Promise<void> {
  await changePayments(schema);
  await makeTables(schema);
  await enterPayments(schema);
}
