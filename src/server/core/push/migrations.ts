import { belongsTo, goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addPush({ table, index }: Schema): Promise<void> {
  await table('pushKeys', {
    id: 'integer not null primary key',
    publicKey: 'text not null',
    privateKey: 'text not null',
  });
  await table('pushSubscriptions', {
    id: `${belongsTo('sessions')} primary key`,
    endpoint: 'text not null',
    publicKey: 'text not null',
    authKey: 'text not null',
    createdAt: 'text not null',
  });
  await index('pushSubscriptions', 'endpoint', ['endpoint'], { unique: true });
  await table('pushes', {
    id: 'text not null primary key',
    subscriptionId: belongsTo('pushSubscriptions'),
    noticeId: goesWith('notices'),
    topic: 'text',
    code: 'text not null',
    values: 'text not null',
    path: 'text not null',
    rank: 'integer not null',
    attempts: 'integer not null',
    dueAt: 'text not null',
    createdAt: 'text not null',
  });
  await index('pushes', 'next', ['rank', 'dueAt']);
  await index('pushes', 'subscription', ['subscriptionId']);
  await index('pushes', 'notice', ['noticeId']);
}
