import { mkdir, opendir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FileStore, StoredFile } from './file-store.ts';
import { writeWholeFile } from './whole-file.ts';

export function nothingIfMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

export function diskStore(root: string): FileStore {
  async function* listUnder(prefix: string): AsyncIterable<StoredFile> {
    for await (const entry of (await opendir(join(root, prefix)).catch(nothingIfMissing)) ?? []) {
      const key = prefix + entry.name;
      if (entry.isDirectory()) yield* listUnder(`${key}/`);
      else {
        const file = await stat(join(root, key)).catch(nothingIfMissing);
        if (file) yield { key, modifiedAt: file.mtime };
      }
    }
  }

  return {
    async put(key, content) {
      const path = join(root, key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeWholeFile(path, (stream) => pipeline([content], stream));
    },
    read: (key) => readFile(join(root, key)).catch(nothingIfMissing),
    remove: (key) => rm(join(root, key), { force: true }),
    list: () => listUnder(''),
  };
}
