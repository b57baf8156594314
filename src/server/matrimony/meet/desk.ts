import type { EntryInput, Word } from '../../../shared/matrimony/meet/contract.ts';
import { requireComing } from '../../community/events/queries.ts';
import { findRow, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Message } from '../../platform/mail/mail.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { markManagersStale } from '../profiles/partner.ts';
import { readOwner } from '../profiles/queries.ts';
import { entryOf, readCandidate, type StoredCandidate } from './candidates.ts';
import { named, saveEntry, withdrawEntry } from './entries.ts';
import { afterEntriesChanged } from './numbering.ts';
import { meetPath, readMeet, type StoredMeet } from './queries.ts';

async function readEntry(db: Db, id: string): Promise<[StoredMeet, StoredCandidate]> {
  const { meetId, profileId } = (await findRow(db, 'meetEntries', { id })) ?? notFound();
  return [await readMeet(db, meetId), await readCandidate(db, meetId, profileId)];
}

/** The family is always told, so that a word which it never gave comes to light. */
async function tellFamily(
  tx: Transaction,
  meet: StoredMeet,
  candidate: StoredCandidate,
  { code, values }: Pick<Message, 'code' | 'values'>,
): Promise<void> {
  const owner = await readOwner(tx.db, candidate);
  await tx.notify({
    to: { ...owner, email: owner.email ?? owner.rollEmail },
    profileId: candidate.profileId,
    code,
    values: { ...values, meetId: meet.id, title: meet.title, candidate: candidate.name ?? '' },
    path: meetPath(meet),
  });
}

export async function saveOnWord(
  tx: Transaction,
  convenor: Actor,
  meetId: string,
  { profileId, givenBy, way, ...input }: EntryInput & Word & { profileId: string },
): Promise<void> {
  const meet = await readMeet(tx.db, meetId);
  const candidate = await readCandidate(tx.db, meetId, profileId);
  const word = { givenBy, way, recordedBy: convenor.name, recordedAt: tx.now };
  if (!(await saveEntry(tx, convenor, meet, candidate, input, word))) return;
  await tx.log(convenor, 'meet.word', await readOwner(tx.db, candidate), {
    ...named(meet, candidate),
    givenBy,
    way,
  });
  await tellFamily(tx, meet, candidate, {
    code: 'meetWordRecorded',
    values: { givenBy, convenor: convenor.name },
  });
}

export async function withdrawForFamily(tx: Transaction, convenor: Actor, entryId: string): Promise<void> {
  const [meet, candidate] = await readEntry(tx.db, entryId);
  if (await withdrawEntry(tx, convenor, meet, candidate))
    await tellFamily(tx, meet, candidate, { code: 'meetWithdrawn', values: { convenor: convenor.name } });
}

export async function setArrived(
  tx: Transaction,
  convenor: Actor,
  id: string,
  isArrived: boolean,
): Promise<void> {
  const [meet, candidate] = await readEntry(tx.db, id);
  if (isArrived) {
    requireComing(meet);
    const state = entryOf(candidate)?.state ?? 'withdrawn';
    if (state !== 'registered') throw new Problem(409, 'meetCannotArrive', { state });
  }
  if (isArrived === !!candidate.arrivedAt) return;
  await updateRows(tx.db, 'meetEntries', { id }, { arrivedAt: isArrived ? tx.now : null });
  const code = isArrived ? 'meet.arrived' : 'meet.arrivalUndone';
  await tx.log(convenor, code, await readOwner(tx.db, candidate), named(meet, candidate));
  await afterEntriesChanged(tx, meet.id);
  markManagersStale(tx, candidate);
}
