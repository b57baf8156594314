import { listRows } from '../../platform/db/rows.ts';
import type { Feature } from '../../platform/feature.ts';
import { queueNextBatch } from './broadcast.ts';
import { mergeChoices, wants } from './choices.ts';
import { addBroadcasts } from './migrations.ts';
import { purgeBroadcastMail } from './purge.ts';
import { broadcastRoutes } from './routes.ts';

export const broadcasts: Feature = {
  tables: ['broadcasts', 'broadcastChoices', 'unsubscribeKeys'],
  migrations: { '012-broadcasts': addBroadcasts },
  routes: broadcastRoutes,
  worker: { wokenBy: 'broadcasts', step: queueNextBatch },
  isMailWanted: async (db, { accountId, values: { broadcastTopic } }) =>
    !broadcastTopic || wants(db, accountId, String(broadcastTopic), 'mail'),
  purge: purgeBroadcastMail,
  async personalData({ db }, account) {
    const choices = await listRows(db, 'broadcastChoices', { accountId: account.id });
    return {
      newsChoices: choices.map(({ topic, channel, isWanted }) => ({
        topic,
        channel,
        isWanted: isWanted === 1,
      })),
    };
  },
  mergeAccount: mergeChoices,
  mergePerson: null,
};
