import { belongsTo, goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addGate(schema: Schema): Promise<void> {
  await schema.table('eventLinks', {
    id: 'text not null primary key',
    eventId: belongsTo('events'),
    use: 'text not null',
    name: 'text not null',
    tokenDigest: 'text not null unique',
    withdrawnAt: 'text',
    createdAt: 'text not null',
  });
  await schema.index('eventLinks', 'event', ['eventId']);

  await schema.table('passes', {
    replyId: `${belongsTo('eventReplies')} primary key`,
    eventId: belongsTo('events'),
    code: 'text not null',
    token: 'text not null unique',
  });
  await schema.index('passes', 'event', ['eventId', 'code'], { unique: true });

  await schema.table('admissions', {
    id: 'text not null primary key',
    eventId: belongsTo('events'),
    replyId: goesWith('eventReplies'),
    walkInName: 'text',
    heads: 'integer not null',
    linkId: 'text references "eventLinks" (id) on delete set null',
    undoneAt: 'text',
    createdAt: 'text not null',
  });
  await schema.index('admissions', 'event', ['eventId', 'createdAt']);
  await schema.index('admissions', 'reply', ['replyId']);
  await schema.index('admissions', 'link', ['linkId']);
}
