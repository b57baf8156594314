import type { Sharp } from 'sharp';
import { limits } from '../../../shared/rules/limits.ts';
import { Problem } from '../http/problem.ts';
import { heicAsJpeg } from './heic.ts';
import { imageKindOf } from './image-kind.ts';

import { loadSharp } from './load-sharp.ts';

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

  const readable =
    kind === 'heic' ? await heicAsJpeg(content, declared, longestSide).catch(damaged) : content;
  const { data, info } = await sharp(readable, options)
    .autoOrient()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  const { width, height, channels } = info;
  return { width, height, open: () => sharp(data, { raw: { width, height, channels } }) };
}
