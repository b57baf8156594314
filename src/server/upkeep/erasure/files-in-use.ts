import { imageKey } from '../../core/association/commands.ts';
import { bookletFiles } from '../../matrimony/booklet/booklet-files.ts';
import { photoKey } from '../../matrimony/profiles/photos.ts';
import type { Db } from '../../platform/db/tables.ts';
import { photoSizes } from '../../platform/images/renditions.ts';

/** The key of every file that a backup holds. The backup before a migration calls this on the older schema. */
export async function filesInUse(db: Db): Promise<Set<string>> {
  const photos = await db.selectFrom('photos').select('file').distinct().execute();
  const images = await db.selectFrom('association').select(['qrFile', 'logoFile']).executeTakeFirst();
  return new Set([
    ...photos.flatMap(({ file }) => photoSizes.map((size) => photoKey(file, size))),
    ...Object.values(images ?? {}).flatMap((file) => (file ? imageKey(file) : [])),
  ]);
}

/** The key of every file that a row names: those above, and the booklets, which no backup holds. */
export async function filesKept(db: Db): Promise<Set<string>> {
  return new Set([...(await filesInUse(db)), ...(await bookletFiles(db))]);
}
