import { belongsTo, type Schema } from '../../platform/db/migrations/schema-builder.ts';

export async function addMeets({ table, index }: Schema): Promise<void> {
  await table('meets', {
    id: `${belongsTo('events')} primary key`,
    bookletClosesOn: 'text',
    frozenAt: 'text',
    womenNumbered: 'integer not null',
    menNumbered: 'integer not null',
  });
  await table('meetEntries', {
    id: 'text not null primary key',
    meetId: belongsTo('meets'),
    profileId: belongsTo('profiles'),
    replyId: belongsTo('eventReplies'),
    serial: 'integer',
    lateAt: 'text',
    bookletAt: 'text',
    bookletPhotoAt: 'text',
    stageAt: 'text',
    screenPhotoAt: 'text',
    word: 'text',
    arrivedAt: 'text',
    createdAt: 'text not null',
  });
  await index('meetEntries', 'serial', ['meetId', 'serial'], { unique: true });
  await index('meetEntries', 'profile', ['profileId', 'meetId'], { unique: true });
  await index('meetEntries', 'reply', ['replyId'], { unique: true });
}
