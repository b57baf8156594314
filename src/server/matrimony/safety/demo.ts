import { readAccount } from '../../core/accounts/queries.ts';
import type { Demo } from '../../platform/demo.ts';
import { listDemoChildren, listSeenBy } from '../profiles/demo.ts';
import { report } from './reports.ts';

export const demo: Demo = {
  name: 'reports',
  after: ['profiles'],
  async fill(tx) {
    const [child] = await listDemoChildren(tx.db);
    const reported = child && (await listSeenBy(tx.db, child))[5];
    if (!child || !reported) return;
    await report(tx, await readAccount(tx.db, child.accountId), {
      number: reported.number,
      reason: 'married',
      text: 'We hear that he got engaged last month.',
    });
  },
};
