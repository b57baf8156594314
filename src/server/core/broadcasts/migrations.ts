import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addBroadcasts({ table }: Schema): Promise<void> {
  await table('broadcasts', {
    id: 'text not null primary key',
    topic: 'text not null',
    code: 'text not null',
    path: 'text not null',
    valuesByLanguage: 'text not null',
    queuedUpTo: 'text not null',
    createdAt: 'text not null',
  });
  await table(
    'broadcastChoices',
    {
      accountId: belongsTo('accounts'),
      topic: 'text not null',
      channel: 'text not null',
      isWanted: 'integer not null',
    },
    ['accountId', 'topic', 'channel'],
  );
  await table('unsubscribeKeys', { id: 'integer not null primary key', secret: 'text not null' });
}
