import { belongsTo, type Schema } from '../schema-builder.ts';

export async function createMatchmaking({ table, index }: Schema): Promise<void> {
  await table(
    'shortlist',
    {
      profileId: belongsTo('profiles'),
      targetId: belongsTo('profiles'),
      note: 'text',
      createdAt: 'text not null',
    },
    ['profileId', 'targetId'],
  );
  await index('shortlist', 'target', ['targetId']);

  await table('interests', {
    id: 'text not null primary key',
    fromId: belongsTo('profiles'),
    toId: belongsTo('profiles'),
    round: 'integer not null',
    status: 'text not null',
    note: 'text not null',
    fromAddresses: 'text not null',
    toAddresses: 'text not null',
    closedBy: 'text',
    createdAt: 'text not null',
    lapsesAt: 'text not null',
  });
  await index('interests', 'from', ['fromId', 'toId']);
  await index('interests', 'to', ['toId', 'fromId']);

  await table(
    'contactViews',
    {
      profileId: belongsTo('profiles'),
      viewerId: belongsTo('profiles'),
      openedAt: 'text not null',
    },
    ['profileId', 'viewerId'],
  );
  await index('contactViews', 'viewer', ['viewerId']);

  await table('blocks', {
    id: 'text not null primary key',
    accountId: belongsTo('accounts'),
    blockedId: belongsTo('accounts'),
    profileId: 'text references profiles (id) on delete set null',
    profileNumber: 'integer not null',
    createdAt: 'text not null',
  });
  await index('blocks', 'pair', ['accountId', 'blockedId'], { unique: true });
  await index('blocks', 'blocked', ['blockedId', 'accountId']);
  await index('blocks', 'profile', ['profileId']);

  // No foreign keys: erasing a profile must not erase the complaints about it.
  await table('reports', {
    id: 'text not null primary key',
    reporterId: 'text not null',
    reporterName: 'text not null',
    profileId: 'text',
    profileNumber: 'integer not null',
    ownerId: 'text',
    ownerName: 'text',
    familyId: 'text',
    reason: 'text not null',
    text: 'text not null',
    theirNote: 'text not null',
    searchKey: 'text not null',
    status: 'text not null',
    outcome: 'text',
    createdAt: 'text not null',
    closedAt: 'text',
  });
  await index('reports', 'profile', ['profileNumber']);
}
