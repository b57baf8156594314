import { DAY, fromNow, HOUR } from '../../../shared/platform/dates.ts';
import { updateEvent } from '../../community/events/commands.ts';
import { updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Demo } from '../../platform/demo.ts';
import { listDemoChildren } from '../profiles/demo.ts';
import { isListed } from '../profiles/policy.ts';
import { readOwner } from '../profiles/queries.ts';
import { readCandidate } from './candidates.ts';
import { setArrived } from './desk.ts';
import { saveEntry } from './entries.ts';
import { createMeet } from './meets.ts';
import { freezeMeet } from './numbering.ts';
import { readMeet } from './queries.ts';

const id = 'demo-meet';
const ENTRIES = 12;
const ARRIVED = 8;

const details = {
  title: 'Parichay Sammelan',
  text: 'Candidates introduce themselves from the stage, and families meet over lunch. Collect your badge at the desk.',
  venue: 'Samaj Bhavan, main hall',
  ...{ capacity: 300, adultFeePaise: 30_000, guestFeePaise: 10_000, isPublic: false },
};

/** One of the parent's children and some of the crowd. The other log-ins are left to register themselves. */
async function chooseProfiles(db: Db): Promise<string[]> {
  const child = (await listDemoChildren(db)).slice(0, 1);
  const crowd = await db
    .selectFrom('profiles')
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .select('profiles.id')
    .where(isListed)
    .where('username', 'like', 'family%')
    .orderBy('number')
    .limit(ENTRIES - child.length)
    .execute();
  return [...child, ...crowd].map((profile) => profile.id);
}

export const demo: Demo = {
  name: 'meet',
  after: ['profiles', 'printConsents'],
  async fill(tx, { admin }) {
    const endsAt = `${fromNow(10 * HOUR).slice(0, 13)}:30:00.000Z`;
    await createMeet(tx, admin, id, { ...details, startsAt: fromNow(HOUR), endsAt });
    // No form takes a start that has passed.
    await updateEvent(tx, await readMeet(tx.db, id), {
      startsAt: `${fromNow(-HOUR).slice(0, 13)}:30:00.000Z`,
    });
    const meet = await readMeet(tx.db, id);

    for (const [place, profileId] of (await chooseProfiles(tx.db)).entries()) {
      if (place === ENTRIES - 1) await freezeMeet(tx, admin, id);
      const candidate = await readCandidate(tx.db, id, profileId);
      const consents = { booklet: place % 6 !== 2, stage: place % 7 !== 6, screenPhoto: place % 4 !== 3 };
      await saveEntry(tx, await readOwner(tx.db, candidate), meet, candidate, {
        ...consents,
        bookletPhoto: place % 5 !== 4,
        companions: 2 - (place % 3),
      });
      const { entryId } = await readCandidate(tx.db, id, profileId);
      if (entryId && place < ARRIVED) await setArrived(tx, admin, entryId, true);
    }
    await freezeMeet(tx, admin, id);
    await updateRows(tx.db, 'meets', { id }, { bookletClosesOn: fromNow(-14 * DAY).slice(0, 10) });
  },
};
