import { DAY, fromNow } from '../../../shared/rules/dates.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import type { Services } from '../../platform/services.ts';
import { requireVisible } from './policy.ts';

/** Notes, at most once a day, that a viewer was given a profile's contact details. */
export async function recordContactView(
  { db, write }: Services,
  caller: Account,
  viewer: Viewer,
  profile: Row<'profiles'>,
): Promise<void> {
  const pair = { profileId: profile.id, viewerId: viewer.id };
  const isRecorded = (on: Db): Promise<unknown> =>
    on
      .selectFrom('contactViews')
      .select('openedAt')
      .where((eb) => eb.and(pair))
      .where('openedAt', '>', fromNow(-DAY))
      .executeTakeFirst();
  if (await isRecorded(db)) return;

  await write(async (tx) => {
    if (await isRecorded(tx.db)) return;
    await requireVisible(tx.db, viewer, profile.id);
    await tx.db
      .insertInto('contactViews')
      .values({ ...pair, openedAt: tx.now })
      .onConflict((conflict) => conflict.columns(['profileId', 'viewerId']).doUpdateSet({ openedAt: tx.now }))
      .execute();
    await tx.log(caller, 'profile.contactsOpened', caller, { number: String(profile.number) });
  });
}
