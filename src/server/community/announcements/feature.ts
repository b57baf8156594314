import { countOf } from '../../platform/db/paging.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import { fileRoutes } from './file-routes.ts';
import { announcementFiles } from './files.ts';
import { addAnnouncements } from './migrations.ts';
import { personalData } from './personal-data.ts';
import { previewAnnouncement } from './presenters.ts';
import { isSwitchedOn } from './queries.ts';
import { condolenceJob, eraseSubmissions, purgeAnnouncements } from './removal.ts';
import { committeeRoutes, readerRoutes } from './routes.ts';
import { announcementRules, freshValues } from './telling.ts';

export const announcements: Feature = {
  tables: ['announcements', 'announcementFiles', 'announcementVersions'],
  migrations: { '012-announcements': addAnnouncements },
  files: [announcementFiles],
  routes(route, services) {
    readerRoutes(route, services);
    committeeRoutes(route, services);
    fileRoutes(route, services);
  },
  previews: { '/notice': previewAnnouncement, '/public-notice': previewAnnouncement },
  session: async (db) => ({ account: { hasAnnouncements: await isSwitchedOn(db) } }),
  stillTrue: announcementRules,
  freshValues,
  jobs: [condolenceJob],
  purge: purgeAnnouncements,
  demo,
  waiting: {
    permission: 'announcements.manage',
    async count({ db }) {
      const count = await countOf(db.selectFrom('announcements').where('status', '=', 'waiting'));
      return {
        announcements: { waiting: count },
        toDo: [{ name: 'announcements', count, path: '/admin/manage/notices' }],
      };
    },
  },
  personalData,
  async mergeAccount(tx, fromId, toId) {
    for (const table of ['announcements', 'announcementFiles'] as const)
      await updateRows(tx.db, table, { accountId: fromId }, { accountId: toId });
  },
  mergePerson: null,
  onAccountErasing: (tx, _actor, { id }) => eraseSubmissions(tx, id),
};
