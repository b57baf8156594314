import type { OwnPrepared } from '../../../shared/matrimony/confirming/contract.ts';
import { withBlanks } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import type { Reader } from '../../platform/services.ts';
import { versionOf } from '../../platform/versions.ts';
import { nameIn } from '../prepared/match-family.ts';
import { isPaidFor, unconfirmed } from '../prepared/queries.ts';
import { errorsIn, type Form } from '../profiles/details.ts';
import { formOf } from '../profiles/form.ts';
import { readProfile } from '../profiles/queries.ts';

/** Covers all that other families would see. */
export function versionConfirmed({ owner, answers, photos }: Form): string {
  return versionOf({ ...withBlanks(answers), owner: owner.id, photos: photos.map(({ id }) => id).join() });
}

/** A confirmation stands while the draft is unchanged and valid. */
export async function findStandingConfirmation(
  db: Db,
  profileId: string,
  form: Form,
): Promise<Row<'confirmations'> | undefined> {
  const held = await findRow(db, 'confirmations', { profileId });
  return held?.version === versionConfirmed(form) && errorsIn(form).length === 0 ? held : undefined;
}

export async function draftsOf(db: Db, accountId: string): Promise<Pick<OwnPrepared, 'id' | 'expiresAt'>[]> {
  const drafts = await unconfirmed(db)
    .select(['profiles.id', 'expiresAt', 'confirmedAt'])
    .select((eb) => eb.case().when(isPaidFor).then(eb.lit(1)).else(eb.lit(0)).end().as('isPaid'))
    .where('profiles.accountId', '=', accountId)
    .orderBy('expiresAt')
    .execute();
  return drafts.map(({ id, expiresAt, confirmedAt, isPaid }) => ({
    id,
    expiresAt: confirmedAt || isPaid ? null : expiresAt,
  }));
}

export async function listOwnPrepared(reader: Reader, owner: Account): Promise<OwnPrepared[]> {
  const items: OwnPrepared[] = [];
  for (const draft of await draftsOf(reader.db, owner.id)) {
    const form = await formOf(reader, owner, await readProfile(reader.db, draft.id));
    items.push({
      ...draft,
      name: nameIn(form.answers.name),
      missing: errorsIn(form).map(({ field }) => field),
      isConfirmed: Boolean(await findStandingConfirmation(reader.db, draft.id, form)),
    });
  }
  return items;
}
