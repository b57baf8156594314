import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise } from 'yauzl';
import { limits, MEGABYTE } from '../../../shared/platform/limits.ts';
import { Problem } from '../http/problem.ts';

function checkUnpacked(bytes: number): void {
  if (bytes > limits.tableUnpackedMegabytes * MEGABYTE)
    throw new Problem(413, 'tableUnpacksTooLarge', { limit: limits.tableUnpackedMegabytes });
}

/** The files of a zip archive by name. Declared sizes may lie, so the bytes are counted as they come. */
export async function unpackArchive(content: Buffer): Promise<Map<string, Buffer>> {
  const archive = await fromBufferPromise(content, { validateEntrySizes: false });
  const entries: Entry[] = [];
  for await (const entry of archive.eachEntry()) entries.push(entry);
  checkUnpacked(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));

  const files = new Map<string, Buffer>();
  let bytes = 0;
  for (const entry of entries) {
    if (entry.isEncrypted()) throw new Problem(400, 'tableLocked');
    const chunks: Buffer[] = [];
    for await (const chunk of entry.compressedSize > 0 ? await archive.openReadStreamPromise(entry) : []) {
      bytes += chunk.length;
      checkUnpacked(bytes);
      chunks.push(chunk);
    }
    const file = Buffer.concat(chunks);
    if (crc32(file) !== entry.crc32) throw new Problem(400, 'tableDamaged');
    files.set(entry.fileName, file);
  }
  return files;
}
