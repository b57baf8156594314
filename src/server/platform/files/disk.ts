import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FileStore } from './file-store.ts';
import { partialPathOf, writeWholeFile } from './whole-file.ts';

export function nothingIfMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

export function diskStore(root: string): FileStore {
  return {
    async put(key, content) {
      const path = join(root, key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeWholeFile(path, (stream) => pipeline([content], stream));
    },
    read: (key) => readFile(join(root, key)).catch(nothingIfMissing),
    async remove(key) {
      const path = join(root, key);
      for (const file of [path, partialPathOf(path)]) await rm(file, { force: true });
    },
    async *keys() {
      const paths = (await readdir(root, { recursive: true }).catch(nothingIfMissing)) ?? [];
      for (const path of paths) if (path.includes(sep)) yield path.replaceAll(sep, '/');
    },
  };
}
