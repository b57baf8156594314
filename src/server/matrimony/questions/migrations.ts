import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addQuestions({ table }: Schema): Promise<void> {
  await table('questions', {
    id: 'text not null primary key',
    position: 'integer not null',
    topic: 'text',
    label: 'text not null',
    choices: 'text not null',
  });
}
