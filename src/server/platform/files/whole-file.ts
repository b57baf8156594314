import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';

async function flush(path: string, flags: 'r' | 'r+'): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

export function partialPathOf(path: string): string {
  return `${path}.partial`;
}

/** Writes beside the file and renames, so that a crash or a full disk leaves the whole file or none. */
export async function writeWholeFile<Result>(
  path: string,
  write: (stream: Writable) => Promise<Result>,
): Promise<Result> {
  const partial = partialPathOf(path);
  const stream = (await open(partial, 'w', 0o600)).createWriteStream();
  try {
    const result = await write(stream);
    await flush(partial, 'r+');
    await rename(partial, path);
    // Windows cannot open a folder, and makes a rename durable by itself.
    if (process.platform !== 'win32') await flush(dirname(path), 'r');
    return result;
  } catch (error) {
    stream.destroy();
    await rm(partial, { force: true });
    throw error;
  }
}
