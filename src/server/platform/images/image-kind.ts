export type ImageKind = 'jpeg' | 'png' | 'webp' | 'avif' | 'heic';

/** Told by content: phones and chat apps hand over HEIC files that are named .jpg. */
export function imageKindOf(content: Buffer): ImageKind | undefined {
  const head = content.toString('latin1', 0, 64);
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (head.startsWith('\x89PNG\r\n')) return 'png';
  if (head.startsWith('RIFF') && head.startsWith('WEBP', 8)) return 'webp';
  if (!head.startsWith('ftyp', 4)) return undefined;
  const brands = head.slice(8, content.readUInt32BE(0));
  if (/avif|avis/.test(brands)) return 'avif';
  return /hei[cx]|hev[cx]|mif1|msf1/.test(brands) ? 'heic' : undefined;
}
