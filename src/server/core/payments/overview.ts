import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';

export const waiting: Feature['waiting'] = {
  permission: 'payments.manage',
  async count({ db }) {
    const toDo = await countOf(db.selectFrom('payments').where('status', '=', 'underReview'));
    const paid = db.selectFrom('payments').where('status', '=', 'approved').where('method', '!=', 'free');
    return { toDo, payments: { waiting: toDo, total: await countOf(paid) } };
  },
};
