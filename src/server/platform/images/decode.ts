import type { Sharp, default as sharpFunction } from 'sharp';
import { limits } from '../../../shared/rules/limits.ts';
import { Problem } from '../http/problem.ts';
import { decodeHeic, withColourProfile } from './heic.ts';
import { imageKindOf } from './image-kind.ts';

/** Loaded on first use, since it is slow to load and most requests need no image work. */
export async function loadSharp(): Promise<typeof sharpFunction> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

export interface Picture {
  width: number;
  height: number;
  /** A fresh pipeline over the pixels: upright, opaque, in sRGB and without metadata. */
  open(): Sharp;
}

function damaged(): never {
  throw new Problem(422, 'imageDamaged');
}

/** Reads an upload, scaled down to fit a square of `longestSide`. */
export async function decodePicture(content: Buffer, longestSide: number): Promise<Picture> {
  const kind = imageKindOf(content);
  if (!kind) throw new Problem(415, 'notAnImage');
  const sharp = await loadSharp();
  // Phone cameras write JPEGs with harmless faults, so only a cut-off or undecodable file is refused.
  const options = { limitInputPixels: false, failOn: 'truncated' } as const;

  const declared = await sharp(content, options).metadata().catch(damaged);
  const limit = kind === 'heic' ? limits.heicMegapixels : limits.photoMegapixels;
  if (declared.width * declared.height > limit * 1e6) throw new Problem(413, 'imageTooLarge', { limit });

  const fitted = {
    width: longestSide,
    height: longestSide,
    fit: 'inside',
    withoutEnlargement: true,
  } as const;
  const onWhite = { background: '#fff' };

  async function source(): Promise<Sharp> {
    if (kind !== 'heic') return sharp(content, options).autoOrient();
    const { width, height, icc } = declared;
    const jpeg = await sharp(await decodeHeic(content, width, height), {
      raw: { width, height, channels: 4 },
    })
      .resize(fitted)
      .flatten(onWhite)
      .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
      .toBuffer();
    return sharp(withColourProfile(jpeg, icc));
  }

  const { data, info } = await (await source().catch(damaged))
    .resize(fitted)
    .flatten(onWhite)
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  const { width, height, channels } = info;
  return { width, height, open: () => sharp(data, { raw: { width, height, channels } }) };
}
