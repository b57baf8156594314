import { limits } from '../../../shared/rules/limits.ts';
import { hasOpenForm } from '../../../shared/rules/stages.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { digestOf, newId } from '../../platform/ids.ts';
import { type PhotoSize, photoRenditions, photoSizes } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readEditableProfile, recordEdit } from './commands.ts';
import { listPhotos } from './queries.ts';

type PhotoRow = Row<'photos'>;

export function photoKey(file: string, size: PhotoSize): string {
  return `photos/${file}-${size}.webp`;
}

interface PreparedPhoto {
  renditions: Record<PhotoSize, Buffer>;
  /** Tells a second try of an upload from a second photo. */
  uploadDigest: string;
}

export async function preparePhoto(upload: Buffer): Promise<PreparedPhoto> {
  const renditions = await photoRenditions(upload);
  return { renditions, uploadDigest: digestOf(renditions.full) };
}

export async function storePhotoFiles(files: FileStore, { renditions }: PreparedPhoto): Promise<string> {
  const file = newId();
  for (const size of photoSizes) await files.put(photoKey(file, size), renditions[size]);
  return file;
}

/** Call this once the rows are gone. The demo's profiles share files, so one that is still in use stays. */
export async function removeUnusedFiles({ db, files }: Services, fileNames: string[]): Promise<void> {
  for (const file of fileNames) {
    if (await db.selectFrom('photos').select('id').where('file', '=', file).executeTakeFirst()) continue;
    for (const size of photoSizes) await files.remove(photoKey(file, size));
  }
}

/** Gives the photo that an earlier try of the same upload made, or refuses if there is no room for another. */
async function checkRoom(db: Db, profileId: string, uploadDigest: string): Promise<PhotoRow | undefined> {
  const photos = await listPhotos(db, profileId);
  const same = photos.find((photo) => photo.uploadDigest === uploadDigest);
  if (!same && photos.length >= limits.photosPerProfile) {
    throw new Problem(409, 'tooManyPhotos', { limit: limits.photosPerProfile });
  }
  return same;
}

async function insertPhoto(
  tx: Transaction,
  editor: Account,
  photo: Pick<PhotoRow, 'profileId' | 'file' | 'uploadDigest'>,
): Promise<PhotoRow> {
  const { profile } = await readEditableProfile(tx.db, editor, photo.profileId);
  const same = await checkRoom(tx.db, profile.id, photo.uploadDigest);
  if (same) return same;
  const position = ((await listPhotos(tx.db, profile.id)).at(-1)?.position ?? 0) + 1;
  const row = { ...photo, id: newId(), position, createdAt: tx.now };
  await tx.db.insertInto('photos').values(row).execute();
  await recordEdit(tx, editor, profile, 'photoAdded');
  return row;
}

/** The files are written before the row commits, so that no row is ever without its photo. */
export async function addPhoto(
  services: Services,
  editor: Account,
  profileId: string,
  photo: PreparedPhoto,
): Promise<PhotoRow> {
  const { uploadDigest } = photo;
  const same = await checkRoom(services.db, profileId, uploadDigest);
  if (same) return same;
  const file = await storePhotoFiles(services.files, photo);
  try {
    const row = await services.write((tx) => insertPhoto(tx, editor, { profileId, file, uploadDigest }));
    if (row.file !== file) await removeUnusedFiles(services, [file]);
    return row;
  } catch (error) {
    // After any other failure the row may yet have committed, so its files are left to the sweep.
    if (error instanceof Problem) await removeUnusedFiles(services, [file]);
    throw error;
  }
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
    await recordEdit(tx, editor, profile, 'photoRemoved');
    tx.afterCommit(() => removeUnusedFiles(services, [photo.file]));
  });
}
