import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addOutbox({ db, table, addColumn, index }: Schema): Promise<void> {
  await addColumn('mails', 'priority', 'integer not null default 1');
  await db.updateTable('mails').set({ priority: 0 }).where('code', '=', 'passwordReset').execute();
  await db.updateTable('mails').set({ priority: 2 }).where('code', '=', 'invitation').execute();
  await db.schema.dropIndex('mails_due').execute();
  await index('mails', 'next', ['status', 'priority', 'nextAttemptAt']);

  await table('outbox', {
    id: 'integer not null primary key',
    sender: 'text',
    leasedUntil: 'text',
    pausedUntil: 'text',
    failures: 'integer not null',
    cause: 'text',
    answer: 'text',
    unencryptedAt: 'text',
  });
  await db.insertInto('outbox').values({ id: 1, failures: 0 }).execute();
  await table('mailCounts', {
    hour: 'text not null primary key',
    count: 'integer not null',
    lastSentAt: 'text not null',
  });
}
