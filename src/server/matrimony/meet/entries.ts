import type { Entry, EntryInput } from '../../../shared/matrimony/meet/contract.ts';
import { consents } from '../../../shared/matrimony/meet/entries.ts';
import { requireComing } from '../../community/events/queries.ts';
import { saveReply, withdrawReply } from '../../community/events/replies.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import { markManagersStale, refusePartner } from '../profiles/partner.ts';
import { readOwner } from '../profiles/queries.ts';
import { entryOf, listOwnCandidates, type StoredCandidate } from './candidates.ts';
import { announceHidden } from './hiding.ts';
import { afterEntriesChanged } from './numbering.ts';
import type { StoredMeet } from './queries.ts';

/** The named profile or a refusal, never a sibling. */
export async function readOwnCandidate(
  db: Db,
  meetId: string,
  owner: Account,
  profileId: string,
): Promise<StoredCandidate> {
  const candidate = (await listOwnCandidates(db, meetId, owner.id)).find(
    (own) => own.profileId === profileId,
  );
  if (!candidate) throw new Problem(404, 'meetProfileNotYours');
  await refusePartner(db, candidate, owner.id);
  return candidate;
}

/** How the log names an entry. */
export function named(meet: StoredMeet, candidate: StoredCandidate): { title: string; number: string } {
  return { title: meet.title, number: String(candidate.number) };
}

/** The reply is the owner's, whoever registers. */
async function holdSeats(
  tx: Transaction,
  meet: StoredMeet,
  candidate: StoredCandidate,
  companions: number,
  isByCommittee: boolean,
): Promise<Row<'meetEntries'>> {
  const key = { meetId: meet.id, profileId: candidate.profileId };
  const replyId = candidate.replyId ?? newId();
  const heads = { adults: 1, children: 0, guests: companions };
  await saveReply(tx, meet.id, {
    ...heads,
    for: { replyId },
    by: { id: candidate.accountId },
    isByCommittee,
  });
  const entry = await findRow(tx.db, 'meetEntries', key);
  return entry ?? insertRow(tx.db, 'meetEntries', { id: newId(), ...key, replyId, createdAt: tx.now });
}

/** A photo goes with its entry in the booklet or its turn on stage, so taking that back takes back the photo too. */
function withoutLonePhotos(input: EntryInput): EntryInput {
  const { booklet, bookletPhoto, stage, screenPhoto } = input;
  return { ...input, bookletPhoto: booklet && bookletPhoto, screenPhoto: stage && screenPhoto };
}

/** Registers a profile or changes its entry, and gives whether anything changed. A consent can always be taken back. */
export async function saveEntry(
  tx: Transaction,
  actor: Actor,
  meet: StoredMeet,
  candidate: StoredCandidate,
  given: EntryInput,
  word: Entry['word'] = null,
): Promise<boolean> {
  const input = withoutLonePhotos(given);
  const before = entryOf(candidate);
  const isNew = !before || before.state === 'withdrawn';
  const changed = consents.filter((consent) => input[consent] !== !!before?.[consent]);
  const hasOtherCompanions = input.companions !== before?.companions;
  if (!isNew && !hasOtherCompanions && changed.length === 0) return false;
  requireVersion(input.version, before?.version ?? '');
  if (isNew || changed.some((consent) => input[consent])) requireComing(meet);
  if (isNew && !candidate.isListed) throw new Problem(409, 'meetNeedsOpenProfile');

  const entry = await holdSeats(tx, meet, candidate, input.companions, word !== null);
  const times = changed.map((consent) => [`${consent}At`, input[consent] ? tx.now : null]);
  await updateRows(
    tx.db,
    'meetEntries',
    { id: entry.id },
    { ...Object.fromEntries(times), word: word && JSON.stringify(word) },
  );

  const [owner, about] = [await readOwner(tx.db, candidate), named(meet, candidate)];
  if (isNew || hasOtherCompanions)
    await tx.log(actor, isNew ? 'meet.registered' : 'meet.companions', owner, {
      ...about,
      count: input.companions,
    });
  for (const part of changed) {
    await tx.log(actor, input[part] ? 'meet.agreed' : 'meet.tookBack', owner, { ...about, part });
    if (!input[part]) await announceHidden(tx, entry, part, actor);
  }
  await afterEntriesChanged(tx, meet.id);
  markManagersStale(tx, candidate);
  return true;
}

/** Gives whether there was anything to withdraw. */
export async function withdrawEntry(
  tx: Transaction,
  actor: Actor,
  meet: StoredMeet,
  candidate: StoredCandidate,
): Promise<boolean> {
  if (!candidate.replyId || candidate.status === 'notComing') return false;
  requireComing(meet);
  await withdrawReply(tx, candidate.replyId);
  await tx.log(actor, 'meet.withdrawn', await readOwner(tx.db, candidate), named(meet, candidate));
  return true;
}
