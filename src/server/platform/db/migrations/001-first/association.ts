import type { Schema } from '../schema-builder.ts';

export async function createAssociation({ table }: Schema): Promise<void> {
  await table('association', {
    id: 'integer primary key check (id = 1)',
    settings: 'text not null',
    qrFile: 'text',
    logoFile: 'text',
    origin: 'text not null',
    createdAt: 'text not null',
  });

  await table('terms', {
    version: 'integer not null primary key',
    privacyNotice: 'text not null',
    termsOfUse: 'text not null',
    publishedAt: 'text not null',
  });

  await table('counters', {
    name: 'text not null primary key',
    value: 'integer not null',
  });

  await table('backups', {
    kind: 'text not null primary key',
    madeAt: 'text not null',
    lostFiles: 'integer not null',
  });

  await table('looseFiles', {
    key: 'text not null primary key',
    since: 'text not null',
  });

  await table('jobs', {
    name: 'text not null primary key',
    nextRunAt: 'text not null',
  });

  // The shape and column order that rate-limiter-flexible expects.
  await table('throttles', {
    key: 'text not null primary key',
    points: 'integer not null',
    expire: 'bigint',
  });
}
