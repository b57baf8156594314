import type { InterestAction } from '../../../shared/matrimony/interests/statuses.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { deleteMessagesNaming } from '../profiles/messages-naming.ts';
import { markManagersStale, notifyManagers } from '../profiles/partner.ts';
import { isListed, isLive } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';
import type { Viewer } from '../profiles/viewer.ts';
import { directions } from './directions.ts';

const mailCodes = {
  send: 'interestReceived',
  accept: 'interestAccepted',
  decline: 'interestDeclined',
  end: 'interestEnded',
} as const;

/** Mail is forwarded and inboxes are shared, so it names the other family only by its profile number. */
export async function notifyOtherSide(
  tx: Transaction,
  viewer: Viewer,
  { fromId, toId }: Row<'interests'>,
  act: 'send' | InterestAction,
): Promise<void> {
  const isSender = fromId === viewer.id;
  const other = await readProfile(tx.db, isSender ? toId : fromId);
  for (const side of [viewer, other]) markManagersStale(tx, side);
  if (act === 'withdraw') return;
  const list = act === 'accept' ? 'accepted' : isSender ? 'received' : 'sent';
  await notifyManagers(tx, other, {
    aboutAccountId: viewer.accountId,
    profileId: other.id,
    code: mailCodes[act],
    values: { candidate: other.name ?? '', number: String(viewer.number) },
    path: `/matrimony/interests?list=${list}&as=${other.id}`,
  });
}

/** Hiding or showing a profile changes the counts of those who have an open interest with it. */
export async function markPartnersStale(tx: Transaction, profileId: string): Promise<void> {
  for (const [own, other] of directions) {
    const partners = await tx.db
      .selectFrom('interests')
      .innerJoin('profiles', 'profiles.id', other)
      .select(['accountId', 'partnerId'])
      .where(own, '=', profileId)
      .where(isLive())
      .where(isListed)
      .execute();
    for (const managers of partners) markManagersStale(tx, managers);
  }
}

/** Deletes other families' notices and unsent mails about a profile, since no foreign key leads to them. */
export async function deleteMessagesAbout(tx: Transaction, { id, number }: Row<'profiles'>): Promise<void> {
  for (const [own, other] of directions) {
    const told = tx.db.selectFrom('interests').select(other).where(own, '=', id);
    await deleteMessagesNaming(
      tx,
      number,
      [...Object.values(mailCodes), 'interestClosed', 'interestLapsing'],
      told,
    );
  }
  await markPartnersStale(tx, id);
}
