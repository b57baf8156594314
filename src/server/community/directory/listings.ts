import { choicesFor } from '../../../shared/community/directory/choices.ts';
import type { Listing, ListingInput } from '../../../shared/community/directory/contract.ts';
import { byConsent, type Consent, consents } from '../../../shared/core/people/person.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import { fieldList } from '../../../shared/platform/translator.ts';
import { readAccount } from '../../core/accounts/queries.ts';
import { logAbout, markHouseholdStale, noConsents, updatePerson } from '../../core/people/commands.ts';
import { hasJoined, readPerson } from '../../core/people/queries.ts';
import type { Person } from '../../core/people/tables.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, Problem } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import { refusalOf, type Standing, vouchersFor } from './deciders.ts';

type Consents = Pick<Person, Consent>;

/** Someone who is not listed keeps no other consent, and a child's are not kept for the day they turn 18. */
export function consentsOf(choices: Listing['choices'], isChild: boolean): Consents {
  const offered: Consent[] = ['isListed', 'isInPrint', ...choicesFor(isChild)];
  return byConsent((consent) => (choices.isListed && choices[consent] && offered.includes(consent) ? 1 : 0));
}

export function hasAnsweredAlone({ consentAt, vouchedById }: Person): boolean {
  return consentAt !== null && vouchedById === null;
}

function listingVersion(person: Person): string {
  return versionOf({ ...byConsent((consent) => person[consent]), phone: person.phone });
}

export async function presentListing(db: Db, standing: Standing): Promise<Listing> {
  const { person, role, isChild } = standing;
  const refusal = await refusalOf(db, standing);
  return {
    ...person,
    isChild,
    choices: byConsent((consent) => person[consent] === 1),
    vouchedBy: person.vouchedById && (await readPerson(db, person.vouchedById)).name,
    decidesAs: refusal ? null : role,
    refusal,
    vouchers: role === 'committee' && !refusal ? await vouchersFor(db, standing) : [],
    version: listingVersion(person),
  };
}

async function voucherOf(db: Db, standing: Standing, input: ListingInput): Promise<Listing['vouchers'][0]> {
  if (standing.role === 'relative' || !input.isListed) return standing.own;
  const voucher = (await vouchersFor(db, standing)).find(({ id }) => id === input.vouchedById);
  if (!voucher) throw invalid([{ field: 'vouchedById', code: 'choiceRequired' }]);
  return voucher;
}

/** Families share phones, so listing a relative must not show a number that its owner keeps back. */
async function requireNumberIsFree(db: Db, { person, own, role }: Standing): Promise<void> {
  if (role === 'self') return;
  const sharers = await listRows(db, 'people', { householdId: person.householdId, phone: person.phone });
  for (const sharer of sharers.filter(({ id, showsPhone }) => id !== own.id && !showsPhone)) {
    if (await hasJoined(db, sharer))
      throw invalid([{ field: 'showsPhone', code: 'numberIsAnothers', values: { name: sharer.name } }]);
  }
}

async function warnAboutNumber(tx: Transaction, accountId: string, phone: string): Promise<void> {
  for (const feature of tx.features) {
    const warning = await feature.phoneListingWarning?.(tx.db, accountId, phone);
    if (warning) throw new Problem(428, warning);
  }
}

export async function saveListing(
  tx: Transaction,
  actor: Actor,
  standing: Standing,
  input: ListingInput,
): Promise<void> {
  const { person, role, isChild } = standing;
  const refusal = await refusalOf(tx.db, standing);
  if (refusal) throw new Problem(409, refusal);
  const voucher = role === 'self' ? null : await voucherOf(tx.db, standing, input);
  const answer = { ...consentsOf(input, isChild), vouchedById: voucher?.id ?? null };
  if (person.consentAt && changedFields(person, answer).length === 0) return;
  // Leaving is never held up by an edit from elsewhere.
  if (input.isListed) requireVersion(input.version, listingVersion(person));
  if (answer.showsPhone && !person.showsPhone) {
    if (!person.phone) throw invalid([{ field: 'showsPhone', code: 'noNumberToShow' }]);
    await requireNumberIsFree(tx.db, standing);
  }
  // What a relative showed was shown without this account's warning.
  const wasWarned = person.showsPhone && person.vouchedById === answer.vouchedById;
  if (answer.showsPhone && person.phone && !wasWarned && !input.isWarned)
    await warnAboutNumber(tx, actor.id, person.phone);

  await updatePerson(tx, person.id, { ...answer, consentAt: tx.now });
  const fields = fieldList(
    'listing',
    consents.filter((consent) => answer[consent]),
  );
  if (!answer.isListed) await logAbout(tx, actor, 'directory.declined', person);
  else if (!voucher) await logAbout(tx, actor, 'directory.listed', person, { fields });
  else await logAbout(tx, actor, 'directory.vouched', person, { fields, voucher: voucher.name });
  await markHouseholdStale(tx, person.householdId);
  tx.markStale('family', actor.id);
}

/** Tells the person, or else whoever answered for them. They may choose to be listed again. */
export async function takeDown(tx: Transaction, actor: Actor, id: string, reason: string): Promise<void> {
  const person = await readPerson(tx.db, id);
  if (!person.isListed) return;
  await updatePerson(tx, id, noConsents);
  await logAbout(tx, actor, 'directory.takenDown', person, { reason });
  await markHouseholdStale(tx, person.householdId);
  for (const told of [person, await readPerson(tx.db, person.vouchedById ?? id)]) {
    if (!told.accountId || !(await hasJoined(tx.db, told))) continue;
    return tx.notify({
      to: await readAccount(tx.db, told.accountId),
      code: 'listingTakenDown',
      values: { name: person.name, reason, personId: id },
      path: '/',
    });
  }
}
