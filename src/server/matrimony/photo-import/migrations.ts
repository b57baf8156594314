import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addPhotoImport({ table, index }: Schema): Promise<void> {
  await table('importedPhotos', {
    id: 'text not null primary key',
    batchId: belongsTo('profileBatches'),
    sourceDigest: 'text not null',
    file: 'text',
    name: 'text',
    reason: 'text',
    heldAt: 'text',
  });
  await index('importedPhotos', 'source', ['sourceDigest', 'batchId'], { unique: true });
  await index('importedPhotos', 'batch', ['batchId']);
  await table('photoImportRuns', {
    id: 'text not null primary key',
    batchId: belongsTo('profileBatches'),
    status: 'text not null',
    report: 'text not null',
    createdAt: 'text not null',
    touchedAt: 'text not null',
  });
  await index('photoImportRuns', 'batch', ['batchId']);
}
