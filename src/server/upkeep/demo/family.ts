import type { Details } from '../../../shared/matrimony/profiles/profile-details.ts';
import type { Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { DAY, fromNow } from '../../../shared/platform/dates.ts';
import { findAccountBy } from '../../core/accounts/queries.ts';
import { readToday } from '../../core/association/queries.ts';
import { approvePayment } from '../../core/payments/commands.ts';
import { addToShortlist, saveNote } from '../../matrimony/browsing/shortlist.ts';
import { claimFee } from '../../matrimony/fee/claims.ts';
import { sendInterest } from '../../matrimony/interests/commands.ts';
import { preferenceColumns } from '../../matrimony/matching/criteria.ts';
import { beginAnotherProfile } from '../../matrimony/profile-options/another-profile.ts';
import { takeProfileNumbers } from '../../matrimony/profiles/form.ts';
import { visibleTo } from '../../matrimony/profiles/policy.ts';
import { reviewProfile } from '../../matrimony/profiles/review.ts';
import type { Viewer } from '../../matrimony/profiles/viewer.ts';
import { readViewer } from '../../matrimony/profiles/viewer.ts';
import { report } from '../../matrimony/safety/reports.ts';
import type { Account, Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { submitInvented } from './cast.ts';
import { inventDetails, inventPreferences } from './people.ts';
import { seededRandom } from './random.ts';

const children = [
  { name: 'Isha Desai', gender: 'Female' },
  { name: 'Neel Desai', gender: 'Male' },
] as const;

export const CHILDREN = children.length;

async function readCrowd(db: Db, viewer: Viewer, count: number): Promise<Viewer[]> {
  const others = await db
    .selectFrom('profiles')
    .select(['id', 'accountId'])
    .where(visibleTo(viewer))
    .orderBy('number')
    .limit(count)
    .execute();
  return Promise.all(others.map(({ id, accountId }) => readViewer(db, accountId, id)));
}

/** Interests in each state, a shortlist with a note, and a report. */
async function approach(tx: Transaction, parent: Account, child: Viewer): Promise<void> {
  const [first, second, accepted, asked, noted, reported] = await readCrowd(tx.db, child, 6);
  if (!first || !second || !accepted || !asked || !noted || !reported) return;
  const send = (from: Viewer, to: Viewer, note = ''): Promise<unknown> =>
    sendInterest(tx, from, { profileId: to.id, note, keepAddressesBack: false });

  await send(
    first,
    child,
    'Namaste. We liked the profile very much, and would be glad to talk when it suits you.',
  );
  await send(second, child);
  await send(accepted, child, 'Our families met at the Diwali gathering last year.');
  await send(child, accepted);
  await send(child, asked, 'Namaste. May we know a little more about your family?');
  await tx.db
    .insertInto('contactViews')
    .values({ profileId: child.id, viewerId: accepted.id, openedAt: tx.now })
    .execute();
  await addToShortlist(tx, child, noted.id);
  await saveNote(tx, child, noted.id, 'Mama knows the family. Ask him on Sunday.');
  if (child.gender === 'Female') {
    await report(tx, parent, {
      number: reported.number,
      reason: 'married',
      text: 'We hear that he got engaged last month.',
    });
  }
}

/** One log-in with a daughter and a son, who are well into their search. */
export async function addFamily(
  tx: Transaction,
  admin: Account,
  portraitFor: (gender: Gender) => string,
): Promise<void> {
  const parent = (await findAccountBy(tx.db, 'username', 'parent')) ?? notFound();
  for (const [index, child] of children.entries()) {
    const random = seededRandom(50 + index);
    const profileId = await beginAnotherProfile(tx, parent);
    const payment = await claimFee(
      tx,
      parent,
      { reference: String(612_345_679_000 + index), note: '' },
      profileId,
    );
    await approvePayment(tx, admin, payment.id);
    const details: Details = {
      ...inventDetails(random, { ...child, email: parent.email ?? '', phone: parent.phone }),
      ...{ gotra: 'Kashyap', mothersGotra: 'Garg', mothersName: parent.name, fathersName: 'Girish Desai' },
      ...{ siblings: child.gender === 'Male' ? 'One sister' : 'One brother', birthTime: '06:45' },
      managedBy: 'parent',
      contactAudience: 'accepted',
      photoAudience: 'subscribers',
    };
    await submitInvented(tx, parent, profileId, details, portraitFor(child.gender));
    await reviewProfile(tx, admin, profileId, 'approve');
    await tx.db
      .updateTable('profiles')
      .set(preferenceColumns(inventPreferences(random, details), await readToday(tx.db)))
      .set({ browsedAt: fromNow(-30 * DAY) })
      .where('id', '=', profileId)
      .execute();
    await approach(tx, parent, await readViewer(tx.db, parent.id, profileId));
  }

  // A couple who married, and then erased their profiles.
  const number = await takeProfileNumbers(tx.db, 2);
  await tx.db
    .insertInto('closings')
    .values({ number, partnerNumber: number - 1, outcome: 'married' })
    .execute();
}
