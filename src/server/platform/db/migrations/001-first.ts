import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';

type Modifier = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
type Table = CreateTableBuilder<string, string>;

const optional: Modifier = (column) => column;
const required: Modifier = (column) => column.notNull();
const primary: Modifier = (column) => column.notNull().primaryKey();
const unique: Modifier = (column) => column.notNull().unique();
const goesWith =
  (table: string): Modifier =>
  (column) =>
    column.references(`${table}.id`).onDelete('cascade');
const belongsTo =
  (table: string): Modifier =>
  (column) =>
    goesWith(table)(column).notNull();

const namesIn = (list: string): string[] => list.split(/\s+/);
const allOptional = (list: string): Record<string, Modifier> =>
  Object.fromEntries(namesIn(list).map((name) => [name, optional]));

const filtered = `nameKey nameSounds number birthDate heightInches educationRank incomeThousands placeKeys
  maritalStatus diet manglik gotraKey mothersGotraKey`;

/** One for each order of the cards. Each holds every column that a filter reads. */
const listIndexes = {
  name: `nameKey id ${filtered}`,
  age: `birthDate id ${filtered}`,
  newest: `approvedAt id ${filtered} wantCount wantAgeMin wantAgeMax wantHeightMin wantHeightMax wantPlaceKeys
    wantEducationRank wantIncomeThousands wantMaritalStatusKeys wantDietKeys wantManglikKeys`,
};

const messageColumns = {
  id: primary,
  aboutAccountId: goesWith('accounts'),
  actorId: goesWith('accounts'),
  profileId: goesWith('profiles'),
  code: required,
  values: required,
  createdAt: required,
};

export async function up(db: Kysely<unknown>, dialect: 'sqlite' | 'postgres'): Promise<void> {
  // Bytewise on both databases, so that they sort alike.
  const text = dialect === 'postgres' ? sql`text collate "C"` : sql`text`;
  const table = (name: string, textColumns: Record<string, Modifier>): Table =>
    Object.entries(textColumns).reduce<Table>(
      (builder, [column, modifier]) => builder.addColumn(column, text, modifier),
      db.schema.createTable(name),
    );
  const withIntegers = (builder: Table, columns: string[]): Table =>
    columns.reduce((wider, column) => wider.addColumn(column, 'integer'), builder);
  const index = (on: string, name: string, columns: string[]): Promise<void> =>
    db.schema.createIndex(`${on}_${name}`).on(on).columns(columns).execute();

  await table('association', {
    settings: required,
    qrFile: optional,
    logoFile: optional,
    origin: required,
    createdAt: required,
  })
    .addColumn('id', 'integer', (column) => column.primaryKey().check(sql`id = 1`))
    .execute();

  await table('terms', { privacyNotice: required, termsOfUse: required, publishedAt: required })
    .addColumn('version', 'integer', primary)
    .execute();

  await table('accounts', {
    id: primary,
    status: required,
    name: required,
    username: unique,
    email: (column) => column.unique(),
    emailConfirmedAt: optional,
    phone: required,
    searchKey: required,
    passwordHash: optional,
    role: required,
    adminSince: optional,
    adminAddedBy: optional,
    ip: optional,
    createdAt: required,
    approvedAt: optional,
    lastSeenAt: optional,
    familyId: optional,
    ...allOptional('language unjoinedSince rollEmail joinedOn importId'),
  }).execute();
  await index('accounts', 'family', ['familyId']);
  await index('accounts', 'seen', ['lastSeenAt']);
  await index('accounts', 'table', ['status', 'createdAt desc', 'id']);
  await index('accounts', 'phone', ['phone']);
  for (const column of ['unjoinedSince', 'rollEmail', 'importId']) await index('accounts', column, [column]);

  await table('imports', { id: primary, createdAt: required, undoneAt: optional })
    .addColumn('added', 'integer', required)
    .addColumn('changed', 'integer', required)
    .execute();
  await table('importChanges', {
    importId: belongsTo('imports'),
    accountId: belongsTo('accounts'),
    before: required,
    after: required,
  })
    .addPrimaryKeyConstraint('importChanges_key', ['accountId', 'importId'])
    .execute();
  await index('accounts', 'role', ['role', 'adminSince']);
  await index('accounts', 'approved', ['approvedAt']);

  await table('agreements', { accountId: belongsTo('accounts'), agreedAt: required })
    .addColumn('version', 'integer', (column) => column.notNull().references('terms.version'))
    .addPrimaryKeyConstraint('agreements_key', ['accountId', 'version'])
    .execute();

  await table('sessions', {
    id: primary,
    tokenDigest: unique,
    accountId: belongsTo('accounts'),
    ip: required,
    userAgent: required,
    createdAt: required,
    expiresAt: required,
  }).execute();
  await index('sessions', 'account', ['accountId']);

  const profiles = table('profiles', {
    id: primary,
    accountId: belongsTo('accounts'),
    review: required,
    availability: required,
    createdAt: required,
    ...allOptional(`reviewReason name nameKey nameSounds gender birthDate job location placeKeys maritalStatus diet
      manglik gotraKey mothersGotraKey contactAudience photoAudience wantPlaceKeys wantMaritalStatusKeys
      wantDietKeys wantManglikKeys phoneCheckedAt idSeenAt changed ip submittedAt candidateAgreedAt approvedAt
      browsedAt newSince pausesAt preferences`),
  });
  await withIntegers(
    profiles,
    namesIn(`number heightInches educationRank incomeThousands wantCount wantAgeMin wantAgeMax wantHeightMin
      wantHeightMax wantEducationRank wantIncomeThousands`),
  )
    // Last, since SQLite reads a row from its start.
    .addColumn('draft', 'text')
    .addColumn('details', 'text')
    .execute();
  await db.schema.createIndex('profiles_number').unique().on('profiles').column('number').execute();
  await index('profiles', 'account', ['accountId', 'createdAt', 'id']);
  await index('profiles', 'table', ['review', 'createdAt']);
  for (const column of ['changed', 'pausesAt']) await index('profiles', column, [column]);
  for (const [name, columns] of Object.entries(listIndexes)) {
    await db.schema
      .createIndex(`profiles_by_${name}`)
      .on('profiles')
      .columns([...new Set(namesIn(`gender ${columns}`))])
      .where(sql<boolean>`review = 'approved' and availability = 'open'`)
      .execute();
  }

  await table('oneTimeLinks', {
    tokenDigest: primary,
    purpose: required,
    accountId: goesWith('accounts'),
    profileId: goesWith('profiles'),
    expiresAt: required,
  }).execute();
  await index('oneTimeLinks', 'account', ['accountId']);
  await index('oneTimeLinks', 'profile', ['profileId']);

  await table('photos', {
    id: primary,
    profileId: belongsTo('profiles'),
    file: required,
    uploadDigest: required,
    createdAt: required,
  })
    .addColumn('position', 'integer', required)
    .execute();
  await index('photos', 'profile', ['profileId', 'position', 'id']);
  await index('photos', 'file', ['file']);

  await table('shortlist', {
    profileId: belongsTo('profiles'),
    targetId: belongsTo('profiles'),
    note: optional,
    createdAt: required,
  })
    .addPrimaryKeyConstraint('shortlist_key', ['profileId', 'targetId'])
    .execute();
  await index('shortlist', 'target', ['targetId']);

  await table('interests', {
    id: primary,
    fromId: belongsTo('profiles'),
    toId: belongsTo('profiles'),
    status: required,
    note: required,
    fromAddresses: required,
    toAddresses: required,
    closedBy: optional,
    createdAt: required,
    lapsesAt: required,
  })
    .addColumn('round', 'integer', required)
    .execute();
  await index('interests', 'from', ['fromId', 'toId']);
  await index('interests', 'to', ['toId', 'fromId']);

  await table('contactViews', {
    profileId: belongsTo('profiles'),
    viewerId: belongsTo('profiles'),
    openedAt: required,
  })
    .addPrimaryKeyConstraint('contactViews_key', ['profileId', 'viewerId'])
    .execute();
  await index('contactViews', 'viewer', ['viewerId']);

  await table('blocks', {
    id: primary,
    accountId: belongsTo('accounts'),
    blockedId: belongsTo('accounts'),
    profileId: (column) => column.references('profiles.id').onDelete('set null'),
    createdAt: required,
  })
    .addColumn('profileNumber', 'integer', required)
    .addUniqueConstraint('blocks_pair', ['accountId', 'blockedId'])
    .execute();
  await index('blocks', 'blocked', ['blockedId', 'accountId']);
  await index('blocks', 'profile', ['profileId']);

  // No foreign keys: erasing a profile must not erase the complaints about it.
  await table('reports', {
    id: primary,
    reporterId: required,
    reporterName: required,
    profileId: required,
    ownerName: required,
    reason: required,
    text: required,
    theirNote: required,
    searchKey: required,
    status: required,
    outcome: optional,
    createdAt: required,
  })
    .addColumn('profileNumber', 'integer', required)
    .execute();
  await index('reports', 'profile', ['profileId']);

  await table('closings', { outcome: required })
    .addColumn('number', 'integer', primary)
    .addColumn('partnerNumber', 'integer')
    .execute();
  await index('closings', 'partner', ['partnerNumber']);
  await table('counters', { name: primary }).addColumn('value', 'integer', required).execute();

  // No foreign keys: the books outlive the accounts and profiles that they name.
  await table('payments', {
    id: primary,
    accountId: required,
    profileId: required,
    payerName: required,
    searchKey: required,
    method: required,
    reference: optional,
    note: optional,
    status: required,
    reason: optional,
    createdAt: required,
    decidedAt: optional,
    receiptNumber: (column) => column.unique(),
    ...allOptional('gender takenBy receivedOn creditKey refundedOn cancelledOn credit receipt'),
  })
    .addColumn('amountPaise', 'integer', required)
    .addColumn('refundPaise', 'integer')
    .execute();
  await index('payments', 'profile', ['profileId']);
  await index('payments', 'account', ['accountId']);
  await index('payments', 'credit', ['creditKey']);
  await index('payments', 'received', ['receivedOn', 'status', 'method', 'amountPaise']);
  await index('payments', 'refunded', ['refundedOn']);
  await index('payments', 'reference', ['reference']);
  await index('payments', 'table', ['status', 'createdAt', 'id']);

  await table('sealedRecords', {
    id: primary,
    kind: required,
    accountId: required,
    name: required,
    username: required,
    email: optional,
    phone: required,
    passwordHash: optional,
    ip: optional,
    consents: required,
    createdAt: required,
    sealedAt: required,
  }).execute();
  for (const column of ['email', 'username', 'phone']) await index('sealedRecords', column, [column]);

  await table('logEntries', {
    actorId: optional,
    username: optional,
    accountId: optional,
    code: required,
    values: required,
    searchKey: required,
    createdAt: required,
    clearedAt: optional,
  })
    .addColumn('id', 'integer', (column) =>
      dialect === 'postgres' ? column.primaryKey().generatedByDefaultAsIdentity() : column.primaryKey(),
    )
    .execute();
  await index('logEntries', 'table', ['clearedAt', 'id']);
  await index('logEntries', 'account', ['accountId']);

  await table('notices', { ...messageColumns, accountId: belongsTo('accounts') }).execute();
  await table('mails', {
    ...messageColumns,
    accountId: goesWith('accounts'),
    recipient: required,
    recipientName: required,
    language: optional,
    path: optional,
    status: required,
    lastError: optional,
    nextAttemptAt: required,
  })
    .addColumn('attempts', 'integer', required)
    .execute();
  await index('mails', 'due', ['status', 'nextAttemptAt']);
  for (const messages of ['notices', 'mails']) {
    for (const column of ['accountId', 'aboutAccountId', 'actorId', 'profileId', 'createdAt']) {
      await index(messages, column, [column]);
    }
  }

  await table('looseFiles', { key: primary, since: required }).execute();
  await table('jobs', { name: primary, nextRunAt: required }).execute();

  // The shape and column order that rate-limiter-flexible expects.
  await table('throttles', { key: primary })
    .addColumn('points', 'integer', required)
    .addColumn('expire', 'bigint')
    .execute();
}
