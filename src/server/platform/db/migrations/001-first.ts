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
  }).execute();
  await index('accounts', 'table', ['status', 'createdAt desc', 'id']);
  await index('accounts', 'phone', ['phone']);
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

  await table('oneTimeLinks', {
    tokenDigest: primary,
    purpose: required,
    accountId: goesWith('accounts'),
    expiresAt: required,
  }).execute();
  await index('oneTimeLinks', 'account', ['accountId']);

  await table('profiles', {
    id: primary,
    accountId: belongsTo('accounts'),
    review: required,
    reviewReason: optional,
    availability: required,
    name: optional,
    nameKey: optional,
    gender: optional,
    birthDate: optional,
    job: optional,
    location: optional,
    ip: optional,
    createdAt: required,
    submittedAt: optional,
    approvedAt: optional,
    draft: optional,
    details: optional,
  }).execute();
  await index('profiles', 'account', ['accountId', 'createdAt']);
  await index('profiles', 'by_name', ['gender', 'review', 'availability', 'nameKey', 'id', 'birthDate']);
  await index('profiles', 'by_age', ['gender', 'review', 'availability', 'birthDate', 'id', 'nameKey']);
  await index('profiles', 'table', ['review', 'createdAt']);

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
    createdAt: required,
  })
    .addPrimaryKeyConstraint('shortlist_key', ['profileId', 'targetId'])
    .execute();
  await index('shortlist', 'target', ['targetId']);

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
  })
    .addColumn('amountPaise', 'integer', required)
    .execute();
  await index('payments', 'profile', ['profileId']);
  await index('payments', 'account', ['accountId']);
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
