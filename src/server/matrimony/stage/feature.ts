import type { Feature } from '../../platform/feature.ts';
import { refreshStage } from './commands.ts';
import { demo } from './demo.ts';
import { addStages } from './migrations.ts';
import { stageRoutes } from './routes.ts';

export const stage: Feature = {
  tables: ['stages'],
  migrations: { '014-stage': addStages },
  personalData: null,
  mergeAccount: null,
  mergePerson: null,
  routes: stageRoutes,
  onMeetEntriesChanged: refreshStage,
  // Its entries have gone with it, so nothing says any longer which meets it was in.
  async onProfileErased(tx) {
    for (const { meetId } of await tx.db.selectFrom('stages').select('meetId').execute())
      await refreshStage(tx, meetId);
  },
  onPhotoRemoved: async (tx) => tx.markStale('stageQueue'),
  demo,
};
