import { type FileHandle, open, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';
import pLimit from 'p-limit';
import { limits, MEGABYTE } from '../../../shared/platform/limits.ts';
import type { Config } from '../../config.ts';
import { isDiskFull } from '../db/faults.ts';
import { newId } from '../ids.ts';
import { Problem } from './problem.ts';

/** Room for the multipart boundaries and headers. */
const ENVELOPE_BYTES = 64 * 1024;

const kinds = {
  picture: { megabytes: limits.photoMegabytes, enqueue: pLimit(1) },
  table: { megabytes: limits.tableMegabytes, enqueue: pLimit(1) },
};

/** Gives the size of the file. */
async function receive(
  request: FastifyRequest,
  field: string,
  spool: FileHandle,
  most: number,
): Promise<number> {
  try {
    const part = await request.file({ limits: { fileSize: most + 1, files: 1, fields: 10 } });
    if (part?.fieldname === field) {
      await writeFile(spool, part.file);
      return (await spool.stat()).size;
    }
  } catch (error) {
    if (isDiskFull(error)) throw error;
  }
  throw new Problem(400, 'fileMissing', { field });
}

/**
 * Uploads wait on disk and are converted one at a time, so that many at once take no more memory than one.
 * `convert` should give something small.
 */
export async function readUpload<Result>(
  { dataDir }: Config,
  request: FastifyRequest,
  field: string,
  convert: (content: Buffer) => Promise<Result>,
): Promise<Result> {
  const { megabytes, enqueue } = field === 'file' ? kinds.table : kinds.picture;
  const most = megabytes * MEGABYTE;
  const tooLarge = (): Problem => new Problem(413, 'fileTooLarge', { limit: megabytes });
  if (Number(request.headers['content-length']) > most + ENVELOPE_BYTES) throw tooLarge();
  const path = join(dataDir, `upload-${newId()}`);
  const spool = await open(path, 'w+', 0o600);
  try {
    // An open file needs no name, and without one not even a crash leaves the original behind.
    await rm(path);
    const size = await receive(request, field, spool, most);
    if (size > most) throw tooLarge();
    return await enqueue(async () => convert((await spool.read(Buffer.alloc(size), 0, size, 0)).buffer));
  } finally {
    await spool.close();
  }
}
