import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { packagePath } from '../package.ts';

/** Upright RGBA pixels. sharp's own build reads the header of a HEIC file, but cannot decode it. */
export async function decodeHeic(content: Buffer, width: number, height: number): Promise<Buffer> {
  const script = packagePath('dist/server/platform/images/heic-process.js');
  const child = spawn(process.execPath, [script, String(width), String(height)], {
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
    timeout: 60_000,
  });
  // If the child ends early, the pixels fall short.
  child.stdin?.on('error', () => {}).end(content);

  const pixels = Buffer.allocUnsafe(width * height * 4);
  let filled = 0;
  (child.stdio[3] as Readable).on('data', (chunk: Buffer) => {
    filled += chunk.copy(pixels, filled);
  });
  await once(child, 'close');
  if (filled < pixels.length) throw new Error('the HEIC decoder gave no whole picture');
  return pixels;
}

const ICC_HEADER = Buffer.from('ICC_PROFILE\0\x01\x01', 'latin1');

/**
 * Puts a colour profile into a JPEG without converting anything, which sharp cannot do for raw pixels.
 * An iPhone's pixels are Display P3, and look washed out when they are taken for sRGB.
 */
export function withColourProfile(jpeg: Buffer, profile: Buffer | undefined): Buffer {
  const length = 2 + ICC_HEADER.length + (profile?.length ?? 0);
  if (!profile || length > 0xffff) return jpeg;
  const marker = Buffer.of(0xff, 0xe2, length >> 8, length & 0xff);
  return Buffer.concat([jpeg.subarray(0, 2), marker, ICC_HEADER, profile, jpeg.subarray(2)]);
}
