import type { Demo } from '../../platform/demo.ts';
import { currentMeet } from '../meet/queries.ts';
import { moveStage } from './commands.ts';

/** The second man is on stage, since the demo's parent looks first for a daughter. */
export const demo: Demo = {
  name: 'stage',
  after: ['meet'],
  async fill(tx, { admin }) {
    const meet = await currentMeet(tx.db);
    if (!meet) return;
    await moveStage(tx, admin, meet.id, { after: 0, move: 'seriesFirst', series: 'Male' });
    for (const after of [1, 2]) await moveStage(tx, admin, meet.id, { after, move: 'next' });
  },
};
