import type { Sharp } from 'sharp';
import { loadSharp } from './load-sharp.ts';

/** Each digit as strokes in a box of 10 by 18, since a server may have no fonts. */
const digits = [
  'M5 0C-1 0-1 18 5 18S11 0 5 0Z',
  'M2 4L6 0V18',
  'M1 4C1-1 10-1 9 5S1 13 1 18H10',
  'M1 2C10-4 12 8 4 8C13 8 11 23 0 16',
  'M8 18V0L0 13H10',
  'M9 0H2L1 8C12 3 13 23 0 17',
  'M8 0C-1 3-2 18 5 18C12 18 11 3 1 10',
  'M0 0H10L4 18',
  'M5 8C-1 6 0 0 5 0S11 6 5 8S-1 18 5 18S11 10 5 8Z',
  'M2 18C11 15 12 0 5 0C-2 0-1 15 9 8',
];
const ADVANCE = 15;

/** Two numbers, staggered, so that no crop which keeps the face loses them all. */
function tileOf(number: number, side: number): Buffer {
  const text = [...String(number)];
  const strokes = text
    .map((digit, at) => `<path transform="translate(${at * ADVANCE})" d="${digits[Number(digit)]}"/>`)
    .join('');
  const box = text.length * ADVANCE * 3.4;
  const label = (x: number, y: number): string =>
    `<g transform="translate(${x * box} ${y * box}) rotate(-24)">
      <g stroke="#000" stroke-width="3.6" opacity=".22">${strokes}</g>
      <g stroke="#fff" stroke-width="1.8" opacity=".6">${strokes}</g>
    </g>`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 ${box} ${box}"
      fill="none" stroke-linecap="round" stroke-linejoin="round">${label(0.08, 0.26)}${label(0.58, 0.76)}</svg>`,
  );
}

/** The photo with a number repeated across it, by which a copy can be traced to whoever saved it. */
export async function watermarked(photo: Buffer, number: number): Promise<Sharp> {
  const sharp = await loadSharp();
  const { data: pixels, info } = await sharp(photo).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const side = Math.ceil(Math.min(width, height) / 2);
  const tile = await sharp(tileOf(number, side)).raw().toBuffer();
  // A speed trick: few pixels are inked, and the composite of sharp, which blends them all, takes twice as long.
  for (let inTile = 0; inTile < side * side; inTile++) {
    const opacity = (tile[inTile * 4 + 3] ?? 0) / 255;
    if (opacity === 0) continue;
    const grey = (tile[inTile * 4] ?? 0) * opacity;
    for (let y = Math.floor(inTile / side); y < height; y += side) {
      for (let x = inTile % side; x < width; x += side) {
        const first = (y * width + x) * 3;
        for (let at = first; at < first + 3; at++) pixels[at] = (pixels[at] ?? 0) * (1 - opacity) + grey;
      }
    }
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}
