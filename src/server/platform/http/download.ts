import type { FastifyReply } from 'fastify';

/** Has the browser save the answer as a file. The name is ours, and never a user's text. */
export function nameDownload(reply: FastifyReply, fileName: string): void {
  reply.header('content-disposition', `attachment; filename="${fileName}"`);
}
