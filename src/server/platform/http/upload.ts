import type { FastifyRequest } from 'fastify';
import { limits } from '../../../shared/rules/limits.ts';
import { Problem } from './problem.ts';

/** Room for the multipart boundaries and headers. */
const ENVELOPE_BYTES = 64 * 1024;

export async function readUpload(request: FastifyRequest, field: string): Promise<Buffer> {
  const tooLarge = new Problem(413, 'fileTooLarge', { limit: limits.photoMegabytes });
  if (Number(request.headers['content-length']) > limits.photoBytes + ENVELOPE_BYTES) throw tooLarge;
  try {
    const file = await request.file({ limits: { fileSize: limits.photoBytes, files: 1, fields: 10 } });
    if (file?.fieldname === field) return await file.toBuffer();
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) throw tooLarge;
  }
  throw new Problem(400, 'fileMissing', { field });
}
