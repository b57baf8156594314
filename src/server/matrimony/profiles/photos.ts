import { profileLimits } from '../../../shared/matrimony/profiles/limits.ts';
import { hasOpenForm } from '../../../shared/matrimony/profiles/stages.ts';
import type { Account } from '../../core/accounts/tables.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { discardFiles, storeFiles } from '../../platform/files/orphans.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { digestOf, newId } from '../../platform/ids.ts';
import {
  type PhotoSize,
  photoFormats,
  photoSizes,
  type Renditions,
} from '../../platform/images/renditions.ts';
import { logLines } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { noteIdentityChange } from './checks.ts';
import { readEditableProfile } from './commands.ts';
import { markEditStale, profileLine } from './edit-log.ts';
import { listPhotos, readOwner, type StoredProfile } from './queries.ts';

type PhotoRow = Row<'photos'>;

export function photoKey(file: string, size: PhotoSize): string {
  return `photos/${file}-${size}.${photoFormats[size]}`;
}

export async function storePhotoFiles(services: Services, renditions: Renditions): Promise<string> {
  const file = newId();
  await storeFiles(
    services,
    photoSizes.map((size) => [photoKey(file, size), renditions[size]]),
  );
  return file;
}

/** Call this after deleting the row. The demo's profiles share files, so one that is still in use stays. */
export async function discardPhotoFiles(tx: Transaction, file: string): Promise<void> {
  if (await tx.db.selectFrom('photos').select('id').where('file', '=', file).executeTakeFirst()) return;
  await discardFiles(
    tx,
    photoSizes.map((size) => photoKey(file, size)),
  );
}

export async function noteFirstPhoto(tx: Transaction, profileId: string): Promise<void> {
  const [first] = await listPhotos(tx.db, profileId);
  await tx.db
    .updateTable('profiles')
    .set({ photoId: first?.id ?? null })
    .where('id', '=', profileId)
    .execute();
}

/** Gives the photo that an earlier try of the same upload made, or refuses if there is no room for another. */
async function checkRoom(db: Db, profileId: string, uploadDigest: string): Promise<PhotoRow | undefined> {
  const photos = await listPhotos(db, profileId);
  const same = photos.find((photo) => photo.uploadDigest === uploadDigest);
  if (!same && photos.length >= profileLimits.photosPerProfile) {
    throw new Problem(409, 'tooManyPhotos', { limit: profileLimits.photosPerProfile });
  }
  return same;
}

async function recordPhoto(
  tx: Transaction,
  editor: Account,
  profile: StoredProfile,
  what: 'photoAdded' | 'photoRemoved',
): Promise<void> {
  if (profile.review === 'draft') return;
  await noteIdentityChange(tx, editor, profile, ['photo']);
  await tx.log(editor, `profile.${what}`, await readOwner(tx.db, profile), logLines(profileLine(profile)));
  await markEditStale(tx, editor, profile);
}

export async function addPhoto(
  services: Services,
  editor: Account,
  profileId: string,
  renditions: Renditions,
): Promise<PhotoRow> {
  const uploadDigest = digestOf(renditions.full);
  const earlier = await checkRoom(services.db, profileId, uploadDigest);
  if (earlier) return earlier;
  const file = await storePhotoFiles(services, renditions);

  // If another request got in between, the sweep removes the files that were just stored.
  return services.write(async (tx) => {
    const { profile } = await readEditableProfile(tx.db, editor, profileId);
    const same = await checkRoom(tx.db, profileId, uploadDigest);
    if (same) return same;
    const position = ((await listPhotos(tx.db, profileId)).at(-1)?.position ?? 0) + 1;
    const photo = { id: newId(), profileId, file, uploadDigest, position, turns: 0, createdAt: tx.now };
    await tx.db.insertInto('photos').values(photo).execute();
    await noteFirstPhoto(tx, profileId);
    await recordPhoto(tx, editor, profile, 'photoAdded');
    return photo;
  });
}

export function removePhoto(
  services: Services,
  editor: Account,
  profileId: string,
  photoId: string,
): Promise<void> {
  return services.write(async (tx) => {
    const { profile } = await readEditableProfile(tx.db, editor, profileId);
    const photos = await listPhotos(tx.db, profileId);
    const photo = photos.find(({ id }) => id === photoId) ?? notFound();
    if (photos.length === 1 && !hasOpenForm(profile.stage)) throw new Problem(409, 'noImages');

    await tx.db.deleteFrom('photos').where('id', '=', photoId).execute();
    await noteFirstPhoto(tx, profileId);
    await discardPhotoFiles(tx, photo.file);
    for (const feature of tx.features) await feature.onPhotoRemoved?.(tx, profile, editor);
    await recordPhoto(tx, editor, profile, 'photoRemoved');
  });
}
