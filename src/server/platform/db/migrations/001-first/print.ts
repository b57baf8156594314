import { belongsTo, type Schema } from '../schema-builder.ts';

export async function createPrint({ table, index }: Schema): Promise<void> {
  await table(
    'printConsents',
    {
      profileId: belongsTo('profiles'),
      detailsAt: 'text',
      photoAt: 'text',
      contactsAt: 'text',
    },
    ['profileId'],
  );

  await table('booklets', {
    id: 'text not null primary key',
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

  await table(
    'bookletEntries',
    {
      bookletId: belongsTo('booklets'),
      profileId: belongsTo('profiles'),
    },
    ['bookletId', 'profileId'],
  );
  await index('bookletEntries', 'profile', ['profileId']);
}
