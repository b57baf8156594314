import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addLookalikes({ table, index }: Schema): Promise<void> {
  await table(
    'lookalikes',
    {
      personId: belongsTo('people'),
      otherId: belongsTo('people'),
      signs: 'text not null',
      isDismissed: 'integer not null',
    },
    ['personId', 'otherId'],
  );
  await table('mergedEntries', { goneId: 'text not null primary key', personId: belongsTo('people') });
  await index('lookalikes', 'other', ['otherId']);
  await index('mergedEntries', 'person', ['personId']);
}
