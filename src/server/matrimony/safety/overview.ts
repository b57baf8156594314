import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';
import { countUnreadable } from './recusal.ts';
import { reportsFor } from './reports.ts';

export const waiting: Feature['waiting'] = {
  permission: 'reports.manage',
  async count({ db }, caller) {
    const reports = reportsFor(db, caller);
    const toDo = (await countOf(reports.where('status', '=', 'open'))) + (await countUnreadable(db));
    return { toDo, reports: { waiting: toDo, total: await countOf(reports) } };
  },
};
