import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';
import { countReversed } from './queries.ts';

export const waiting: Feature['waiting'] = {
  permission: 'payments.manage',
  async count({ db }) {
    const claims = await countOf(db.selectFrom('payments').where('status', '=', 'underReview'));
    const toDo = claims + (await countReversed(db));
    const paid = db.selectFrom('payments').where('status', '=', 'approved').where('method', '!=', 'free');
    return { toDo, payments: { waiting: toDo, total: await countOf(paid) } };
  },
};
