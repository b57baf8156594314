import { findRow } from '../../platform/db/rows.ts';
import { discardFiles, storeFiles } from '../../platform/files/orphans.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import {
  type PhotoSize,
  photoFormats,
  photoSizes,
  type Renditions,
} from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';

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
  if (await findRow(tx.db, 'photos', { file })) return;
  await discardFiles(
    tx,
    photoSizes.map((size) => photoKey(file, size)),
  );
}

// A pending photo is an uploaded file that no row names yet. A save copies it, and the sweep removes one that is never saved.

function prefixOf(profileId: string, id = ''): string {
  return `pending/${profileId}-${id}`;
}

function pendingKey(profileId: string, id: string, size: PhotoSize): string {
  return `${prefixOf(profileId, id)}-${size}`;
}

/** Gives the id that the photo will have once it is saved. */
export async function storePendingPhoto(
  services: Services,
  profileId: string,
  renditions: Renditions,
): Promise<string> {
  const id = newId();
  await storeFiles(
    services,
    photoSizes.map((size) => [pendingKey(profileId, id, size), renditions[size]]),
  );
  return id;
}

export async function readPendingPhoto(
  { files }: Services,
  profileId: string,
  id: string,
): Promise<Renditions> {
  const card = await files.read(pendingKey(profileId, id, 'card'));
  const full = await files.read(pendingKey(profileId, id, 'full'));
  if (!card || !full) throw new Problem(409, 'photoGone');
  return { card, full };
}

/** One of a profile's pending photos, or all of them. */
export async function discardPendingPhotos(tx: Transaction, profileId: string, id?: string): Promise<void> {
  const pending = await tx.db
    .selectFrom('looseFiles')
    .select('key')
    .where('key', 'like', `${prefixOf(profileId, id)}%`)
    .execute();
  await discardFiles(
    tx,
    pending.map(({ key }) => key),
  );
}
