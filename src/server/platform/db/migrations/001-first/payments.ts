import type { Schema } from '../schema-builder.ts';

export async function createPayments({ table, index }: Schema): Promise<void> {
  // No foreign keys: the books outlive the accounts and profiles that they name.
  await table('payments', {
    id: 'text not null primary key',
    accountId: 'text not null',
    profileId: 'text not null',
    payerName: 'text not null',
    searchKey: 'text not null',
    method: 'text not null',
    amountPaise: 'integer not null',
    status: 'text not null',
    createdAt: 'text not null',
    decidedAt: 'text',
    reference: 'text',
    note: 'text',
    reason: 'text',
    gender: 'text',
    takenBy: 'text',
    receivedOn: 'text',
    refundPaise: 'integer',
    refundedOn: 'text',
    cancelledOn: 'text',
    creditKey: 'text',
    credit: 'text',
    receiptNumber: 'text unique',
    receipt: 'text',
  });
  // In the order of the admins' table, with all that its search and its filter read.
  await index('payments', 'table', [
    `(status = 'underReview') desc`,
    'createdAt desc',
    'id',
    'status',
    'method',
    'searchKey',
  ]);
  await index('payments', 'status', ['status', 'method']);
  await index('payments', 'profile', ['profileId']);
  await index('payments', 'account', ['accountId']);
  await index('payments', 'credit', ['creditKey']);
  await index('payments', 'received', ['receivedOn', 'method', 'status', 'amountPaise']);
  await index('payments', 'refunded', ['refundedOn']);
  await index('payments', 'reference', ['reference']);
}
