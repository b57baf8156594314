import { belongsTo, type Schema } from '../schema-builder.ts';

export async function createAccounts({ table, index }: Schema): Promise<void> {
  await table('accounts', {
    id: 'text not null primary key',
    status: 'text not null',
    name: 'text not null',
    username: 'text not null unique',
    email: 'text unique',
    emailConfirmedAt: 'text',
    phone: 'text not null',
    searchKey: 'text not null',
    passwordHash: 'text',
    role: 'text not null',
    adminSince: 'text',
    adminAddedBy: 'text',
    ip: 'text',
    createdAt: 'text not null',
    approvedAt: 'text',
    lastSeenAt: 'text',
    familyId: 'text',
    language: 'text',
    unjoinedSince: 'text',
    rollEmail: 'text',
    joinedOn: 'text',
    importId: 'text',
  });
  await index('accounts', 'search', ['status', 'searchKey']);
  await index('accounts', 'role', ['role', 'adminSince']);
  await index('accounts', 'family', ['familyId']);
  await index('accounts', 'seen', ['lastSeenAt']);
  await index('accounts', 'phone', ['phone']);
  await index('accounts', 'registered', ['unjoinedSince', 'createdAt']);
  await index('accounts', 'approved', ['unjoinedSince', 'approvedAt']);
  await index('accounts', 'rollEmail', ['rollEmail']);
  await index('accounts', 'importId', ['importId']);

  await table(
    'agreements',
    {
      accountId: belongsTo('accounts'),
      version: 'integer not null references terms (version)',
      agreedAt: 'text not null',
    },
    ['accountId', 'version'],
  );

  await table('sessions', {
    id: 'text not null primary key',
    tokenDigest: 'text not null unique',
    accountId: belongsTo('accounts'),
    ip: 'text not null',
    userAgent: 'text not null',
    createdAt: 'text not null',
    expiresAt: 'text not null',
  });
  await index('sessions', 'account', ['accountId']);

  await table(
    'authenticators',
    {
      accountId: belongsTo('accounts'),
      secret: 'text not null',
      confirmedAt: 'text',
      lastPeriod: 'integer not null',
      recoveryDigests: 'text not null',
    },
    ['accountId'],
  );

  await table('imports', {
    id: 'text not null primary key',
    added: 'integer not null',
    changed: 'integer not null',
    createdAt: 'text not null',
    undoneAt: 'text',
  });

  await table(
    'importChanges',
    {
      importId: belongsTo('imports'),
      accountId: belongsTo('accounts'),
      before: 'text not null',
      after: 'text not null',
    },
    ['accountId', 'importId'],
  );

  await table('sealedRecords', {
    id: 'text not null primary key',
    kind: 'text not null',
    accountId: 'text not null',
    familyId: 'text',
    profileNumber: 'integer',
    name: 'text not null',
    username: 'text not null',
    email: 'text',
    phone: 'text not null',
    passwordHash: 'text',
    ip: 'text',
    consents: 'text not null',
    createdAt: 'text not null',
    sealedAt: 'text not null',
  });
  await index('sealedRecords', 'email', ['email']);
  await index('sealedRecords', 'username', ['username']);
  await index('sealedRecords', 'phone', ['phone']);
}
