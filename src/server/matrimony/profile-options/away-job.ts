import { setImmediate } from 'node:timers/promises';
import type { SelectQueryBuilder, Updateable } from 'kysely';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { Job } from '../../platform/jobs.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { updateInterestClocks } from '../interests/clock.ts';
import { markPartnersStale } from '../interests/news.ts';
import { isListed } from '../profiles/policy.ts';
import { readOwner } from '../profiles/queries.ts';

/** Few enough that other writes hardly wait. */
const BATCH = 100;

type Due = SelectQueryBuilder<Tables, 'profiles', object>;

/** Changes a batch of the profiles that are due, and tells their owners. Gives whether there may be more. */
async function changeAndNotify(
  tx: Transaction,
  due: Due,
  change: Updateable<Tables['profiles']>,
  code: 'stillLooking' | 'pausedWhileAway',
): Promise<boolean> {
  const profiles = await tx.db
    .updateTable('profiles')
    .set(change)
    .where('id', 'in', due.select('id').where(isListed).limit(BATCH))
    .returning(['id', 'accountId', 'name', 'number'])
    .execute();
  for (const profile of profiles) {
    const owner = await readOwner(tx.db, profile);
    if (code === 'pausedWhileAway') {
      await tx.log(null, 'profile.pausedWhileAway', owner, { number: String(profile.number) });
      await updateInterestClocks(tx, owner.id);
      await markPartnersStale(tx, profile.id);
    }
    await tx.notify({
      to: owner,
      profileId: profile.id,
      code,
      values: { candidate: profile.name ?? '', days: limits.daysToConfirm },
      path: '/',
    });
  }
  return profiles.length === BATCH;
}

function pauseUnconfirmed(tx: Transaction): Promise<boolean> {
  const due = tx.db.selectFrom('profiles').where('pausesAt', '<', tx.now);
  return changeAndNotify(tx, due, { availability: 'paused', pausesAt: null }, 'pausedWhileAway');
}

function askThoseAway(tx: Transaction): Promise<boolean> {
  const cutOff = fromNow(-limits.awayDays * DAY);
  const away = tx.db.selectFrom('accounts').select('id').where('lastSeenAt', '<', cutOff);
  const due = tx.db.selectFrom('profiles').where('accountId', 'in', away).where('pausesAt', 'is', null);
  return changeAndNotify(tx, due, { pausesAt: fromNow(limits.daysToConfirm * DAY) }, 'stillLooking');
}

/** Keeps families from writing to profiles that nobody reads any more. */
export const awayJob: Job = {
  name: 'away',
  every: DAY,
  async run({ write }) {
    for (const step of [pauseUnconfirmed, askThoseAway]) while (await write(step)) await setImmediate();
  },
};
