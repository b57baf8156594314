import { fileTypeFromBuffer } from 'file-type';

const accepted = ['jpg', 'png', 'apng', 'webp', 'avif', 'heic'] as const;
export type ImageKind = (typeof accepted)[number];

/** Told by content: phones and chat apps hand over HEIC files that are named .jpg. */
export async function imageKindOf(content: Buffer): Promise<ImageKind | undefined> {
  const type = await fileTypeFromBuffer(content);
  return accepted.find((kind) => kind === type?.ext);
}
