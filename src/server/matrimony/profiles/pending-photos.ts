import { discardFiles, storeFiles } from '../../platform/files/orphans.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import { type PhotoSize, photoSizes, type Renditions } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';

// A pending photo is an uploaded file that no row names yet. A save copies it, and the sweep removes one that is never saved.

function prefixOf(profileId: string, id = ''): string {
  return `pending/${profileId}-${id}`;
}

function keyOf(profileId: string, id: string, size: PhotoSize): string {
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
    photoSizes.map((size) => [keyOf(profileId, id, size), renditions[size]]),
  );
  return id;
}

export async function readPendingPhoto(
  { files }: Services,
  profileId: string,
  id: string,
): Promise<Renditions> {
  const card = await files.read(keyOf(profileId, id, 'card'));
  const full = await files.read(keyOf(profileId, id, 'full'));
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
