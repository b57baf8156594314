import { identityFields } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Row } from '../../platform/db/tables.ts';
import { versionOf } from '../../platform/versions.ts';
import { detailsOf } from './details.ts';

/** Of what the editor changes. */
export function profileVersion(profile: Row<'profiles'>, photos: Row<'photos'>[]): string {
  return versionOf({ ...detailsOf(profile), photos: photos.map(({ id, turns }) => [id, turns ?? 0]) });
}

/** Of what the committee's marks vouch for. */
export function identityVersion(profile: Row<'profiles'>, photos: Row<'photos'>[]): string {
  return versionOf({
    fields: profile.details && identityFields.map((field) => detailsOf(profile)[field]),
    photos: photos.map(({ id }) => id).sort(),
  });
}
