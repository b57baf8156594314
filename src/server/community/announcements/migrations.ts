import { belongsTo, goesWith, type Schema } from '../../platform/db/migrations/schema-builder.ts';

const TEXT = 'text not null';

export async function addAnnouncements({ table, index }: Schema): Promise<void> {
  await table('announcements', {
    id: 'text not null primary key',
    kind: TEXT,
    title: TEXT,
    text: TEXT,
    fileId: 'text',
    rites: TEXT,
    contactName: TEXT,
    contactPhone: TEXT,
    address: TEXT,
    isPinned: 'integer not null',
    isPublic: 'integer not null',
    endsOn: 'text',
    fundId: 'text references "funds" (id) on delete set null',
    status: TEXT,
    accountId: goesWith('accounts'),
    reason: TEXT,
    contactsGoOn: 'text',
    tellingId: 'text',
    offerClosedAt: 'text',
    listedAt: TEXT,
    editedAt: 'text',
    decidedAt: 'text',
  });
  await index('announcements', 'account', ['accountId']);
  await index('announcements', 'fund', ['fundId']);

  await table('announcementFiles', {
    id: 'text not null primary key',
    kind: TEXT,
    accountId: goesWith('accounts'),
    announcementId: goesWith('announcements'),
    createdAt: TEXT,
  });
  await index('announcementFiles', 'account', ['accountId']);
  await index('announcementFiles', 'announcement', ['announcementId']);

  await table('announcementVersions', {
    id: 'text not null primary key',
    announcementId: belongsTo('announcements'),
    title: TEXT,
    text: TEXT,
    fileId: 'text',
    shownFrom: TEXT,
  });
  await index('announcementVersions', 'announcement', ['announcementId']);
}
