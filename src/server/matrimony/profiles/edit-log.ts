import type { Details } from '../../../shared/matrimony/profiles/profile-details.ts';
import { answersOf, type ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { english } from '../../../shared/platform/catalogues.ts';
import { fieldList } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { deleteRows, listRows } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import { type LogLine, type LogValue, logLines } from '../../platform/log-entry.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { detailsOf } from './details.ts';
import { readOwner } from './queries.ts';

/** Refreshes open screens, and tells the owner when someone else made the change. */
export async function markEditStale(
  tx: Transaction,
  editor: Account,
  profile: Row<'profiles'>,
): Promise<void> {
  const owner = await readOwner(tx.db, profile);
  if (editor.id !== owner.id) {
    await tx.notify({
      to: owner,
      actorId: editor.id,
      profileId: profile.id,
      code: 'profileEdited',
      values: { admin: editor.name },
      path: '/',
    });
  }
  tx.markStale('profiles', owner.id);
}

/** An account may manage several profiles. */
export function profileLine({ number }: Pick<Row<'profiles'>, 'number'>): LogLine {
  return { label: 'profiles.admin.profile', value: String(number) };
}

function logValueOf(answer = ''): LogValue {
  const { choices } = english.profiles;
  return Object.hasOwn(choices, answer)
    ? { key: `profiles.choices.${answer as keyof typeof choices}` }
    : answer;
}

/** Names the fields. An admin's edit also gets an entry with the old and new values. */
export async function logDetails(
  tx: Transaction,
  editor: Account,
  profile: Row<'profiles'>,
  details: Details,
  changed: ProfileField[],
): Promise<void> {
  const owner = await readOwner(tx.db, profile);
  if (editor.id !== owner.id) {
    const [was, now] = [answersOf(detailsOf(profile)), answersOf(details)];
    const lines = changed.map(
      (field): LogLine => ({
        label: `labels.profile.${field}`,
        from: logValueOf(was[field]),
        value: logValueOf(now[field]),
      }),
    );
    await tx.log(editor, 'profile.detailsChanged', owner, {
      number: String(profile.number),
      ...logLines(...lines),
    });
  }
  await tx.log(editor, 'profile.edited', owner, { fields: fieldList('profile', changed) });
}

/** The entries that quote a profile's details are erased with it. Those that only name the fields stay. */
export async function eraseLoggedDetails(
  tx: Transaction,
  { number }: Pick<Row<'profiles'>, 'number'>,
): Promise<void> {
  for (const { id, values } of await listRows(tx.db, 'logEntries', { code: 'profile.detailsChanged' })) {
    if (JSON.parse(values).number === String(number)) await deleteRows(tx.db, 'logEntries', { id });
  }
}
