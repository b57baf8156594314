import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import type { Account } from '../../core/accounts/tables.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import type { Viewer } from './viewer.ts';

/** Notes, at most once a day, that a viewer was given a profile's contact details. */
export async function recordContactView(
  { db, writeEventually }: Services,
  caller: Account,
  viewer: Viewer,
  profile: Row<'profiles'>,
): Promise<void> {
  const pair = { profileId: profile.id, viewerId: viewer.id };
  const openedAt = new Date().toISOString();
  // Either profile may be erased while the write waits.
  const isDue = async (on: Db): Promise<boolean> => {
    const recent = on
      .selectFrom('contactViews')
      .select('openedAt')
      .where((eb) => eb.and(pair))
      .where('openedAt', '>', fromNow(-DAY));
    const due = await on
      .selectFrom('profiles')
      .select('id')
      .where('id', 'in', [profile.id, viewer.id])
      .where('review', '!=', 'deleted')
      .where((eb) => eb.not(eb.exists(recent)))
      .execute();
    return due.length === 2;
  };
  if (!(await isDue(db))) return;

  await writeEventually(async (tx) => {
    if (!(await isDue(tx.db))) return;
    await tx.db
      .insertInto('contactViews')
      .values({ ...pair, openedAt })
      .onConflict((conflict) => conflict.columns(['profileId', 'viewerId']).doUpdateSet({ openedAt }))
      .execute();
    await tx.log(caller, 'profile.contactsOpened', caller, { number: String(profile.number) });
  });
}
