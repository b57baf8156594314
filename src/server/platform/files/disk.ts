import { mkdir, open, opendir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore, StoredFile } from './file-store.ts';

function nothingIfMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and makes a rename durable by itself.
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/** Writes beside the file and renames, so that a crash leaves the whole file or none. */
async function writeDurably(path: string, content: Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const partial = `${path}.partial`;
  const file = await open(partial, 'w', 0o600);
  try {
    await file.writeFile(content);
    await file.sync();
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  } finally {
    await file.close();
  }
  await rename(partial, path);
  await syncFolder(dirname(path));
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
    put: (key, content) => writeDurably(join(root, key), content),
    read: (key) => readFile(join(root, key)).catch(nothingIfMissing),
    remove: (key) => rm(join(root, key), { force: true }),
    list: () => listUnder(''),
  };
}
