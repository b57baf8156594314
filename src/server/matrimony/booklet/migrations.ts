import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addDesign({ table, addColumn }: Schema): Promise<void> {
  await addColumn('printConsents', 'answersAt', 'text');
  await table('bookletDesign', { id: 'integer primary key', design: 'text not null' });
  await table('bookletSponsors', {
    id: 'text not null primary key',
    name: 'text not null',
    size: 'text not null',
    place: 'text not null',
    position: 'integer not null',
    width: 'integer not null',
    height: 'integer not null',
    uploadDigest: 'text not null unique',
  });
}
