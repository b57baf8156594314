import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addPrintedDirectories({ table, index }: Schema): Promise<void> {
  const [text, count] = ['text not null', 'integer not null'];
  await table('printedDirectories', {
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
  });
  await table(
    'printedPeople',
    { directoryId: belongsTo('printedDirectories'), personId: belongsTo('people'), printedDigest: text },
    ['directoryId', 'personId'],
  );
  await index('printedPeople', 'person', ['personId']);
}
