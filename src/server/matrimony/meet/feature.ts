import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { readToday } from '../../core/association/queries.ts';
import type { Feature } from '../../platform/feature.ts';
import { demo } from './demo.ts';
import {
  onEventCancelled,
  onProfileClosed,
  onProfileErasing,
  onProfileHandedOver,
  onProfileHidden,
  onProfileShown,
  onReplyChanged,
} from './hiding.ts';
import { addMeets } from './migrations.ts';
import { listComingMeets, meetPath } from './queries.ts';
import { convenorRoutes, familyRoutes } from './routes.ts';
import { allEntries } from './shown.ts';
import { meetRules } from './still-true.ts';

export const meet: Feature = {
  tables: ['meets', 'meetEntries'],
  migrations: { '013-meet': addMeets },
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  async profileData(db, { id }) {
    const entries = await db
      .selectFrom('meetEntries')
      .innerJoin('events', 'events.id', 'meetEntries.meetId')
      .select(['title', 'serial', 'lateAt', 'word', 'arrivedAt', 'meetEntries.createdAt'])
      .select(['bookletAt', 'bookletPhotoAt', 'stageAt', 'screenPhotoAt'])
      .where('profileId', '=', id)
      .execute();
    return { meets: entries.map((entry) => ({ ...entry, word: entry.word && JSON.parse(entry.word) })) };
  },
  routes(route, services) {
    familyRoutes(route, services);
    convenorRoutes(route, services);
  },
  eventKinds: {
    meet: {
      permissions: ['profiles.manage'],
      replyPath: meetPath,
      adminPath: ({ id }) => `/admin/manage/meet?id=${id}`,
    },
  },
  async nameOwnReply(db, { id }) {
    const entry = await allEntries(db).select('profiles.name').where('replyId', '=', id).executeTakeFirst();
    return entry?.name ?? undefined;
  },
  onReplyChanged,
  onEventCancelled,
  onProfileHidden,
  onProfileShown,
  onProfileClosed,
  onProfileErasing,
  onProfileHandedOver,
  stillTrue: meetRules,
  waiting: {
    permission: 'profiles.manage',
    async count({ db }) {
      const today = await readToday(db);
      const due = (await listComingMeets(db)).filter(
        ({ frozenAt, bookletClosesOn, startsAt }) =>
          !frozenAt && ((bookletClosesOn ?? today) < today || startsAt < fromNow(2 * DAY)),
      );
      return {
        toDo: [
          { name: 'meetsToFreeze', count: due.length, path: `/admin/manage/meet?id=${due[0]?.id ?? ''}` },
        ],
      };
    },
  },
  demo,
};
