import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { packagePath } from '../package.ts';

export interface Pixels {
  data: Buffer;
  width: number;
  height: number;
}

/** Upright RGBA pixels. sharp's own build cannot decode HEIC. */
export async function decodeHeic(content: Buffer): Promise<Pixels> {
  const child = spawn(process.execPath, [packagePath('dist/server/platform/images/heic-process.js')], {
    stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
    timeout: 60_000,
  });
  // If the child ends early, its exit code says so.
  child.stdin?.on('error', () => {}).end(content);
  const [output, [exitCode]] = await Promise.all([buffer(child.stdio[3] as Readable), once(child, 'exit')]);
  if (exitCode !== 0) throw new Error(`the HEIC decoder ended with ${exitCode}`);
  const end = output.length - 8;
  return {
    data: output.subarray(0, end),
    width: output.readUInt32LE(end),
    height: output.readUInt32LE(end + 4),
  };
}
