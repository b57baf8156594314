import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addBatches({ table, index }: Schema): Promise<void> {
  await table('profileBatches', {
    id: 'text not null primary key',
    fileName: 'text not null',
    added: 'integer not null',
    createdAt: 'text not null',
    undoneAt: 'text',
  });
  await table('importedBiodatas', {
    id: 'text not null primary key',
    batchId: belongsTo('profileBatches'),
    profileId: 'text references "profiles" (id) on delete set null',
    rowDigest: 'text not null',
    draftDigest: 'text not null',
    line: 'integer not null',
    sheetNumber: 'text',
  });
  await index('importedBiodatas', 'batch', ['batchId']);
  await index('importedBiodatas', 'profile', ['profileId']);
}
