import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';

export const waiting: Feature['waiting'] = {
  permission: 'members.manage',
  async count({ db }) {
    const resetRequests = await countOf(db.selectFrom('resetRequests'));
    return { toDo: resetRequests, resetRequests };
  },
};
