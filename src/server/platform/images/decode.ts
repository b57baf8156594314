import type { FailOnOptions, Metadata, Sharp } from 'sharp';
import { limits, MEGABYTE } from '../../../shared/platform/limits.ts';
import { Problem } from '../http/problem.ts';
import { heicAsJpeg, samplesPerPixel } from './heic.ts';
import { loadSharp } from './load-sharp.ts';

export interface Picture {
  width: number;
  height: number;
  /** A fresh pipeline over the pixels: upright, opaque, in sRGB and without metadata. */
  open(): Sharp;
}

const ACCEPTED = ['jpg', 'png', 'apng', 'webp', 'avif', 'heic'];
const JPEG_END = Buffer.of(0xff, 0xd9);

function damaged(): never {
  throw new Problem(422, 'imageDamaged');
}

export async function pictureOf(pipeline: Sharp): Promise<Picture> {
  const sharp = await loadSharp();
  const { data, info } = await pipeline.raw({ depth: 'uchar' }).toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return { width, height, open: () => sharp(data, { raw: { width, height, channels } }) };
}

async function readPixels(content: Buffer, longestSide: number, failOn: FailOnOptions): Promise<Picture> {
  const sharp = await loadSharp();
  return pictureOf(
    sharp(content, { limitInputPixels: false, failOn })
      .autoOrient()
      .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' })
      .toColourspace('srgb'),
  );
}

/** About how much the decoder holds at once, from the file's header. */
function decodedBytes(
  { format, width, height, channels, depth, ...header }: Metadata,
  content: Buffer,
): number {
  const pixels = width * height;
  if (format === 'jpeg') {
    // A camera's is read a few rows at a time. A progressive one is held whole, at two bytes a sample.
    if (!header.isProgressive) return 0;
    return pixels * 2 * (header.chromaSubsampling === '4:2:0' ? 1.5 : channels);
  }
  if (format === 'webp') return pixels * 4;
  const isDeep = depth === 'ushort';
  // As measured: HEIC is held twice as planes, and again as RGB. The AVIF decoder takes more.
  if (header.compression === 'hevc') {
    const samples = samplesPerPixel(content) + channels - 3;
    return pixels * (2 * samples * (isDeep ? 2 : 1) + channels);
  }
  if (format === 'heif') return pixels * channels * (isDeep ? 8 : 6);
  // Scaling holds a band of rows as floats, which counts in a very wide PNG.
  const band = width * 256 * 4;
  return (pixels * (isDeep ? 2 : 1) + band) * channels;
}

/** Reads an upload, scaled down to fit a square of `longestSide`. */
export async function decodePicture(content: Buffer, longestSide: number): Promise<Picture> {
  const { fileTypeFromBuffer } = await import('file-type');
  // Told by content: phones and chat apps hand over HEIC files that are named .jpg.
  const kind = (await fileTypeFromBuffer(content))?.ext ?? '';
  if (!ACCEPTED.includes(kind)) throw new Problem(415, 'notAnImage');
  const sharp = await loadSharp();
  const declared = await sharp(content, { limitInputPixels: false, failOn: 'truncated' })
    .metadata()
    .catch(damaged);
  const isHeic = declared.compression === 'hevc';
  const limit = isHeic ? limits.heicMegapixels : limits.photoMegapixels;
  // Rounded, as cameras are sold: one of 50 megapixels gives 8192 × 6144, which is 50.3.
  if (Math.round((declared.width * declared.height) / 1e6) > limit)
    throw new Problem(413, 'imageTooLarge', { limit });
  const needed = Math.ceil(decodedBytes(declared, content) / MEGABYTE);
  if (needed > limits.decodedMegabytes)
    throw new Problem(413, 'imageTooHeavy', { needed, limit: limits.decodedMegabytes });

  const readable = isHeic ? await heicAsJpeg(content, declared, longestSide).catch(damaged) : content;
  // Phone cameras write JPEGs with harmless faults, so only a cut-off or undecodable file is refused.
  return readPixels(readable, longestSide, 'truncated').catch(() => {
    if (kind !== 'jpg') damaged();
    // Some apps leave out the end marker. If pixels are missing too, the decoder warns of it.
    return readPixels(Buffer.concat([content, JPEG_END]), longestSide, 'warning').catch(damaged);
  });
}
