import { loadSharp } from '../../platform/images/load-sharp.ts';
import { watermarked } from '../../platform/images/watermark.ts';
import type { Services } from '../../platform/services.ts';
import { photoKey } from '../profiles/photo-files.ts';
import { listPhotos } from '../profiles/queries.ts';

/** The first photo as a JPEG, since a PDF cannot hold WebP. A mark is burnt in, so that it cannot be lifted off. */
export async function printPhoto(
  { db, files }: Services,
  profileId: string,
  mark?: number,
): Promise<Buffer | undefined> {
  const [first] = await listPhotos(db, profileId);
  const card = first && (await files.read(photoKey(first.file, 'card')));
  if (!card) return undefined;
  const picture = mark ? await watermarked(card, mark) : (await loadSharp())(card);
  return picture.jpeg({ quality: 85 }).toBuffer();
}
