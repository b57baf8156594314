import { sql } from 'kysely';
import type { Demo } from '../../platform/demo.ts';

/** Most of the demo's crowd agree. Its named log-ins do not, so that they show the choice unmade. */
export const demo: Demo = {
  name: 'printConsents',
  after: ['profiles'],
  async fill(tx) {
    await tx.db
      .insertInto('printConsents')
      .columns(['profileId', 'detailsAt', 'photoAt', 'contactsAt'])
      .expression(
        tx.db
          .selectFrom('profiles')
          .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
          .select([
            'profiles.id',
            'profiles.approvedAt',
            sql`case when number % 11 > 0 then profiles."approvedAt" end`.as('photoAt'),
            sql`case when number % 5 > 0 then profiles."approvedAt" end`.as('contactsAt'),
          ])
          .where('review', '=', 'approved')
          .where('username', 'like', 'family%')
          .where(sql<boolean>`number % 7 > 0`),
      )
      .execute();
  },
};
