import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { genders } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { FieldError } from '../../platform/http/problem.ts';

export function feeFor(settings: Settings, gender: Gender | null | undefined): number {
  return gender === 'Female' ? (settings.feeFemalePaise ?? settings.feePaise) : settings.feePaise;
}

export function differsByGender(settings: Settings): boolean {
  return feeFor(settings, 'Female') !== feeFor(settings, 'Male');
}

/** The lower fee does not pay for a profile of the other gender. */
export async function genderErrors(
  db: Db,
  profileId: string,
  gender: string | undefined,
): Promise<FieldError[]> {
  const paid = await db
    .selectFrom('payments')
    .select(['gender', 'amountPaise'])
    .where('profileId', '=', profileId)
    .where('status', 'in', ['underReview', 'approved'])
    .executeTakeFirst();
  const other = genders.find((known) => known === gender && known !== paid?.gender);
  if (!paid?.gender || !other || paid.amountPaise >= feeFor(await readSettings(db), other)) return [];
  return [{ field: 'gender', code: 'genderNotPaidFor' }];
}
