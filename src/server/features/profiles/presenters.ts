import type { Photo, Profile } from '../../../shared/contract/profiles.ts';
import { ageOn, weekdayOf } from '../../../shared/rules/dates.ts';
import { contactFields, lockedFields } from '../../../shared/rules/profile-fields.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { PhotoSize } from '../../platform/images/renditions.ts';
import { readToday } from '../association/queries.ts';
import { detailsOf } from './details.ts';
import { type Audience, hasLockedFields, mayEdit, seesContacts } from './policy.ts';
import { isShortlisted, listPhotos, type StoredProfile } from './queries.ts';

export function photoUrl(photoId: string, size: PhotoSize, as?: string): string {
  return `/api/photos/${photoId}/${size}${as ? `?as=${as}` : ''}`;
}

export function presentPhoto({ id }: { id: string }, as?: string): Photo {
  return { id, url: photoUrl(id, 'full', as), cardUrl: photoUrl(id, 'card', as) };
}

export async function presentProfile(
  db: Db,
  profile: StoredProfile,
  audience: Audience,
  as?: string,
): Promise<Profile> {
  const details = detailsOf(profile);
  const shown: Profile = {
    ...details,
    id: profile.id,
    age: ageOn(await readToday(db), details.birthDate),
    birthDay: weekdayOf(details.birthDate),
    status: profile.review,
    photos: (await listPhotos(db, profile.id)).map((photo) => presentPhoto(photo, as)),
  };
  if (!seesContacts(audience, details)) for (const field of contactFields) delete shown[field];
  if (audience.viewer) shown.shortlisted = await isShortlisted(db, audience.viewer.id, profile.id);
  if (mayEdit(audience)) shown.locked = hasLockedFields(audience, profile) ? [...lockedFields] : [];
  return shown;
}
