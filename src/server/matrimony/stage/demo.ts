import type { Demo } from '../../platform/demo.ts';
import { currentMeet } from '../meet/queries.ts';
import { moveStage } from './commands.ts';

/** The second candidate is on stage. */
export const demo: Demo = {
  name: 'stage',
  after: ['meet'],
  async fill(tx, { admin }) {
    const meet = await currentMeet(tx.db);
    if (meet) for (const after of [0, 1]) await moveStage(tx, admin, meet.id, { after, move: 'next' });
  },
};
