import { identityFields } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Row } from '../../platform/db/tables.ts';
import { versionOf } from '../../platform/versions.ts';
import { detailsOf } from './details.ts';

/** Changes with any detail or photo, so that an edit made on an old copy is refused. */
export function profileVersion(profile: Row<'profiles'>, photos: Row<'photos'>[]): string {
  return versionOf({ ...detailsOf(profile), photos: photos.map(({ id, turns }) => [id, turns ?? 0]) });
}

/** Changes with the name, a phone or a photo: what 'phone checked' and 'ID seen' vouch for. */
export function identityVersion(profile: Row<'profiles'>, photos: Row<'photos'>[]): string {
  return versionOf({
    fields: profile.details && identityFields.map((field) => detailsOf(profile)[field]),
    photos: photos.map(({ id }) => id).sort(),
  });
}
