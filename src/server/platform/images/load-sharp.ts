import type sharpFunction from 'sharp';

/** Loaded on first use, since it is slow to load and most requests need no image work. */
export async function loadSharp(): Promise<typeof sharpFunction> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}
