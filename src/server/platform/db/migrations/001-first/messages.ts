import { belongsTo, goesWith, type Schema } from '../schema-builder.ts';

const message = {
  id: 'text not null primary key',
  aboutAccountId: goesWith('accounts'),
  actorId: goesWith('accounts'),
  profileId: goesWith('profiles'),
  code: 'text not null',
  values: 'text not null',
  createdAt: 'text not null',
};

export async function createMessages({ table, index, countedId }: Schema): Promise<void> {
  await table('logEntries', {
    id: countedId,
    actorId: 'text',
    username: 'text',
    accountId: 'text',
    code: 'text not null',
    values: 'text not null',
    searchKey: 'text not null',
    createdAt: 'text not null',
    clearedAt: 'text',
  });
  await index('logEntries', 'table', ['clearedAt', 'id']);
  await index('logEntries', 'account', ['accountId']);

  await table('notices', {
    ...message,
    accountId: belongsTo('accounts'),
  });
  await index('notices', 'createdAt', ['createdAt']);

  await table('mails', {
    ...message,
    accountId: goesWith('accounts'),
    recipient: 'text not null',
    recipientName: 'text not null',
    language: 'text',
    path: 'text',
    status: 'text not null',
    attempts: 'integer not null',
    lastError: 'text',
    nextAttemptAt: 'text not null',
  });
  await index('mails', 'table', ['createdAt desc', 'id', 'status', 'recipient', 'accountId']);
  await index('mails', 'due', ['status', 'nextAttemptAt']);

  for (const column of ['accountId', 'aboutAccountId', 'actorId', 'profileId']) {
    await index('notices', column, [column]);
    await index('mails', column, [column]);
  }
}
