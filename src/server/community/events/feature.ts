import { HOUR } from '../../../shared/platform/dates.ts';
import { readSettings } from '../../core/association/queries.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import type { Services } from '../../platform/services.ts';
import { demo } from './demo.ts';
import {
  followHoused,
  followImports,
  followMerged,
  followMovers,
  withdrawRepliesOf,
} from './follow-register.ts';
import { eventRules, wordAnnouncement } from './messages.ts';
import { addEvents } from './migrations.ts';
import { repliesInFile } from './personal-data.ts';
import { previewEvent } from './preview.ts';
import { membersRoutes, organisersRoutes, visitorsRoutes } from './routes.ts';

async function recountSeats({ db, write }: Services): Promise<void> {
  const coming = await db
    .selectFrom('events')
    .selectAll()
    .where('endsAt', '>', new Date().toISOString())
    .where('kind', 'is', null)
    .execute();
  for (const event of coming) await write((tx) => followImports(tx, event));
}

export const events: Feature = {
  tables: ['events', 'eventReplies'],
  migrations: { '012-events': addEvents },
  routes(route, services) {
    visitorsRoutes(route, services);
    membersRoutes(route, services);
    organisersRoutes(route, services);
  },
  session: async (db) => ({ account: { hasEvents: (await readSettings(db)).hasEvents } }),
  previews: { '/event': previewEvent },
  jobs: [{ name: 'recountSeats', every: HOUR, run: recountSeats }],
  stillTrue: eventRules,
  freshValues: { eventPublished: wordAnnouncement },
  demo,
  personalData: repliesInFile,
  mergeAccount: (tx, fromId, toId) =>
    updateRows(tx.db, 'eventReplies', { answeredById: fromId }, { answeredById: toId }),
  mergePerson: followMerged,
  onPeopleMoved: followMovers,
  onPersonHoused: followHoused,
  onPersonErasing: withdrawRepliesOf,
  onDeath: async (tx, _actor, person) =>
    (await withdrawRepliesOf(tx, person)) ? [{ key: 'events.seatsGivenUp', values: {} }] : [],
};
