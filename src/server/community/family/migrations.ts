import { belongsTo, goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addRequests({ table, addColumn, index }: Schema): Promise<void> {
  await table('familyRequests', {
    id: 'text not null primary key',
    personId: belongsTo('people'),
    kind: 'text not null',
    askedById: 'text references accounts (id) on delete set null',
    isOwn: 'integer not null',
    createdAt: 'text not null',
  });
  await index('familyRequests', 'person', ['personId', 'kind'], { unique: true });
  await index('familyRequests', 'asker', ['askedById']);
  for (const messages of ['notices', 'mails']) {
    await addColumn(messages, 'personId', goesWith('people'));
    await index(messages, 'personId', ['personId'], { where: '"personId" is not null' });
  }
}
