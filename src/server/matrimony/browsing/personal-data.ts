import type { Db, Row } from '../../platform/db/tables.ts';

export async function profileData(db: Db, { id }: Row<'profiles'>): Promise<object> {
  return {
    shortlist: await db
      .selectFrom('shortlist')
      .select(['targetId', 'note', 'createdAt'])
      .where('profileId', '=', id)
      .execute(),
  };
}
