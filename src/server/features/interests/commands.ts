import type { SelectQueryBuilder } from 'kysely';
import type { NewInterest } from '../../../shared/contract/interests.ts';
import { DAY, fromNow } from '../../../shared/rules/dates.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { InterestAction } from '../../../shared/rules/stages.ts';
import type { Db, Row, Tables } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Viewer } from '../../platform/http/viewer.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { requireVisible } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';
import { tellOtherSide } from './news.ts';
import { actionsFor, statusOf, whyNotSend } from './presenters.ts';
import { isLive, latestBetween, leftThisWeek } from './queries.ts';

type Stored = Row<'interests'>;

const outcomes = { accept: 'accepted', decline: 'declined', withdraw: 'withdrawn', end: 'ended' } as const;

function addressChoice(keepAddressesBack: boolean): Stored['toAddresses'] {
  return keepAddressesBack ? 'kept' : 'shared';
}

async function readOwnInterest(db: Db, viewer: Viewer, id: string): Promise<Stored & { otherId: string }> {
  const interest = await db.selectFrom('interests').selectAll().where('id', '=', id).executeTakeFirst();
  if (!interest || ![interest.fromId, interest.toId].includes(viewer.id)) notFound();
  const otherId = interest.fromId === viewer.id ? interest.toId : interest.fromId;
  await requireVisible(db, viewer, otherId);
  return { ...interest, otherId };
}

/** A second press changes nothing. */
export async function actOnInterest(
  tx: Transaction,
  viewer: Viewer,
  id: string,
  action: InterestAction,
  keepAddressesBack = false,
): Promise<void> {
  const interest = await readOwnInterest(tx.db, viewer, id);
  const status = outcomes[action];
  const lastActor = interest.closedBy ?? interest.toId;
  if (interest.status === status && lastActor === viewer.id) return;
  if (!actionsFor(viewer.id, interest).includes(action)) {
    throw new Problem(409, statusOf(interest) === 'lapsed' ? 'interestLapsed' : 'interestChanged');
  }
  await tx.db
    .updateTable('interests')
    .set(
      action === 'accept'
        ? { status, toAddresses: addressChoice(keepAddressesBack) }
        : { status, closedBy: viewer.id },
    )
    .where('id', '=', id)
    .execute();
  await tellOtherSide(tx, viewer, interest, action);
}

export async function sendInterest(
  tx: Transaction,
  viewer: Viewer,
  { profileId, note, keepAddressesBack }: NewInterest,
): Promise<Stored> {
  await requireVisible(tx.db, viewer, profileId);
  const latest = await latestBetween(tx.db, viewer.id, profileId);
  if (latest && actionsFor(viewer.id, latest).includes('accept')) {
    await actOnInterest(tx, viewer, latest.id, 'accept', keepAddressesBack);
    return readOwnInterest(tx.db, viewer, latest.id);
  }
  const refusal = whyNotSend(viewer.id, latest);
  if (latest && refusal === 'interestExists') return latest;
  if (refusal) throw new Problem(409, refusal);
  if ((await leftThisWeek(tx.db, viewer.id)) === 0) {
    throw new Problem(409, 'weeklyCapReached', { limit: (await readSettings(tx.db)).interestsPerWeek });
  }

  const interest: Stored = {
    id: newId(),
    fromId: viewer.id,
    toId: profileId,
    status: 'pending',
    note,
    fromAddresses: addressChoice(keepAddressesBack),
    toAddresses: 'kept',
    round: (latest?.round ?? 0) + 1,
    closedBy: null,
    createdAt: tx.now,
    lapsesAt: fromNow(limits.interestDays * DAY),
  };
  await tx.db.insertInto('interests').values(interest).execute();
  await tellOtherSide(tx, viewer, interest, 'send');
  return interest;
}

export async function changeSharing(
  tx: Transaction,
  viewer: Viewer,
  id: string,
  keepAddressesBack: boolean,
): Promise<void> {
  const interest = await readOwnInterest(tx.db, viewer, id);
  const column = interest.fromId === viewer.id ? 'fromAddresses' : 'toAddresses';
  await tx.db
    .updateTable('interests')
    .set(column, addressChoice(keepAddressesBack))
    .where('id', '=', id)
    .execute();
  tx.announce('session', viewer.accountId);
  tx.announce('session', (await readProfile(tx.db, interest.otherId)).accountId);
}

/** Quietly, as the blocker's act, so that lifting a block shares nothing again. Gives whether there were any. */
export async function endInterestsBetween(
  tx: Transaction,
  blockerId: string,
  blockedId: string,
): Promise<boolean> {
  const profilesOf = (accountId: string): SelectQueryBuilder<Tables, 'profiles', { id: string }> =>
    tx.db.selectFrom('profiles').select('id').where('accountId', '=', accountId);
  let count = 0;
  for (const [own, other] of [
    ['fromId', 'toId'],
    ['toId', 'fromId'],
  ] as const) {
    const ended = await tx.db
      .updateTable('interests')
      .set((eb) => ({ status: 'ended', closedBy: eb.ref(own) }))
      .where(own, 'in', profilesOf(blockerId))
      .where(other, 'in', profilesOf(blockedId))
      .where(isLive())
      .returning('id')
      .execute();
    count += ended.length;
  }
  return count > 0;
}
