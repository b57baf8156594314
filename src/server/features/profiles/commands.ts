import type { Values } from '../../../shared/contract/problem.ts';
import type { Details } from '../../../shared/contract/profile-details.ts';
import { fieldList } from '../../../shared/messages/server-words.ts';
import { changedFields } from '../../../shared/rules/changes.ts';
import { lockedFields } from '../../../shared/rules/profile-fields.ts';
import type { Account, Db } from '../../platform/db/tables.ts';
import { type FieldError, invalid, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';
import { genderErrors } from '../payments/fee.ts';
import { noteIdentityChange } from './checks.ts';
import { ageErrors, detailColumns, detailsOf, kundliErrors } from './details.ts';
import { type Audience, audienceOf, hasLockedFields, mayEdit } from './policy.ts';
import { readOwner, readProfile, type StoredProfile } from './queries.ts';

/** An empty profile: one to be filled in, or the marker that stands where one was erased. */
export async function createProfile(
  tx: Transaction,
  accountId: string,
  review: 'draft' | 'deleted',
  id: string = newId(),
): Promise<string> {
  await tx.db
    .insertInto('profiles')
    .values({ id, accountId, review, availability: 'open', createdAt: tx.now })
    .execute();
  return id;
}

export async function readEditableProfile(
  db: Db,
  editor: Account,
  id: string,
): Promise<{ profile: StoredProfile; audience: Audience }> {
  const profile = await readProfile(db, id);
  const audience = await audienceOf(db, editor, profile);
  if (!mayEdit(audience)) throw new Problem(403, 'notAdmin');
  return { profile, audience };
}

/** Logs a change to a submitted profile, and tells the owner when someone else made it. */
export async function recordEdit(
  tx: Transaction,
  editor: Account,
  profile: StoredProfile,
  what: 'edited' | 'photoAdded' | 'photoRemoved',
  values?: Values,
): Promise<void> {
  if (profile.review === 'draft') return;
  if (what !== 'edited') await noteIdentityChange(tx, editor, profile, ['photo']);
  const owner = await readOwner(tx.db, profile);
  await tx.log(editor, `profile.${what}`, owner, values);
  if (editor.id !== owner.id) {
    const mentions = { actorId: editor.id, profileId: profile.id };
    await tx.tell({
      ...mentions,
      to: owner,
      code: 'profileEdited',
      values: { admin: editor.name },
      path: '/',
    });
  }
  tx.announce('profiles', owner.id);
}

export async function editProfile(
  tx: Transaction,
  editor: Account,
  id: string,
  changes: Partial<Details>,
): Promise<Audience> {
  const { profile, audience } = await readEditableProfile(tx.db, editor, id);
  const changed = changedFields(detailsOf(profile), changes);
  if (changed.length === 0) return audience;
  const details = { ...detailsOf(profile), ...changes };

  const changedLocked = lockedFields.filter((field) => changed.includes(field));
  if (changedLocked.length > 0 && hasLockedFields(audience, profile)) {
    const errors = changedLocked.map((field): FieldError => ({ field, code: 'fieldLocked' }));
    throw new Problem(403, 'fieldLocked', undefined, errors);
  }
  // A minimum age that was raised after the profile was made does not block other changes.
  const errors =
    changedLocked.length > 0 ? ageErrors(details.birthDate, details.gender, await readSettings(tx.db)) : [];
  if (changes.email === '' && changed.includes('email') && (await readOwner(tx.db, profile)).email) {
    errors.push({ field: 'email', code: 'answerRequired' });
  }
  errors.push(...kundliErrors(details));
  if (changed.includes('gender') && !audience.isAdmin)
    errors.push(...(await genderErrors(tx.db, id, details.gender)));
  if (errors.length > 0) throw invalid(errors);

  await tx.db.updateTable('profiles').set(detailColumns(details)).where('id', '=', id).execute();
  await noteIdentityChange(tx, editor, profile, changed);
  await recordEdit(tx, editor, profile, 'edited', { fields: fieldList('profile', changed) });
  return audience;
}
