import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addStages({ table }: Schema): Promise<void> {
  await table('stages', {
    meetId: `${belongsTo('meets')} primary key`,
    moves: 'integer not null',
    queue: 'text not null',
  });
}
