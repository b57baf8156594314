import type { Db, Row } from '../../platform/db/tables.ts';

export async function profileData(db: Db, { number }: Row<'profiles'>): Promise<object> {
  return {
    closing: await db
      .selectFrom('closings')
      .select(['outcome', 'partnerNumber'])
      .where('number', '=', number)
      .executeTakeFirst(),
  };
}
