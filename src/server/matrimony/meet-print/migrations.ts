import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addMeetPdfs({ table, index }: Schema): Promise<void> {
  await table('meetPdfs', {
    id: 'text not null primary key',
    meetId: belongsTo('meets'),
    kind: 'text not null',
    title: 'text not null',
    status: 'text not null',
    total: 'integer not null',
    done: 'integer not null',
    parts: 'integer not null',
    bytes: 'integer not null',
    createdAt: 'text not null',
    touchedAt: 'text not null',
    expiresAt: 'text not null',
  });
  await index('meetPdfs', 'kind', ['meetId', 'kind'], { unique: true });
  await table('meetPdfEntries', { pdfId: belongsTo('meetPdfs'), profileId: belongsTo('profiles') }, [
    'pdfId',
    'profileId',
  ]);
  await index('meetPdfEntries', 'profile', ['profileId']);
}
