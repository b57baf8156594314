import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addArrears({ table }: Schema): Promise<void> {
  const [text, count] = ['text not null', 'integer not null'];
  await table('duesReminders', { personId: belongsTo('people'), mailedAt: 'text', whatsAppAt: 'text' }, [
    'personId',
  ]);
  await table('voterLists', {
    id: 'text not null primary key',
    title: text,
    status: text,
    total: count,
    done: count,
    parts: count,
    bytes: count,
    createdAt: text,
    touchedAt: text,
    expiresAt: text,
    asOf: text,
    votersDigest: text,
  });
}
