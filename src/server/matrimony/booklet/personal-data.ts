import type { Db, Row } from '../../platform/db/tables.ts';
import { printConsentOf } from './consent.ts';

export async function profileData(db: Db, { id }: Row<'profiles'>): Promise<object> {
  return {
    printConsent: await printConsentOf(db, id),
    booklets: await db
      .selectFrom('bookletEntries')
      .innerJoin('booklets', 'booklets.id', 'bookletId')
      .select(['title', 'createdAt', 'expiresAt'])
      .where('profileId', '=', id)
      .execute(),
  };
}
