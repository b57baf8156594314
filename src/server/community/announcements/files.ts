import type { FileHandle } from 'node:fs/promises';
import type { FastifyReply } from 'fastify';
import type { AnnouncementFile } from '../../../shared/community/announcements/contract.ts';
import { deleteRows, insertRow, listRows, updateRows } from '../../platform/db/rows.ts';
import type { StoredFiles } from '../../platform/files/in-use.ts';
import { discardFiles, storeFiles } from '../../platform/files/orphans.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import type { Announcement } from './tables.ts';

function keyOf({ id, kind }: Partial<AnnouncementFile>): string {
  return `announcements/${id}.${kind === 'pdf' ? 'pdf' : 'jpeg'}`;
}

export const announcementFiles: StoredFiles = {
  prefix: 'announcements',
  isBackedUp: true,
  namedIn: { table: 'announcementFiles', columns: ['id', 'kind'], keysOf: (row) => [keyOf(row)] },
};

/** It is never opened here. A file that was cut short lacks the end marker. */
export async function readPdf(spool: FileHandle): Promise<Buffer> {
  try {
    const { size } = await spool.stat();
    const { buffer } = await spool.read(Buffer.alloc(size), 0, size, 0);
    if (buffer.toString('latin1', 0, 5) !== '%PDF-' || !buffer.subarray(-2048).includes('%%EOF'))
      throw new Problem(415, 'notPdf');
    return buffer;
  } finally {
    await spool.close();
  }
}

export async function keepUpload(
  services: Services,
  accountId: string,
  kind: AnnouncementFile['kind'],
  content: Buffer,
): Promise<AnnouncementFile> {
  const file = { id: newId(), kind };
  await storeFiles(services, [[keyOf(file), content]]);
  return services.write((tx) =>
    insertRow(tx.db, 'announcementFiles', { ...file, accountId, createdAt: tx.now }),
  );
}

export async function sendFile(
  { files }: Services,
  reply: FastifyReply,
  file: AnnouncementFile,
): Promise<Buffer> {
  const content = (await files.read(keyOf(file))) ?? notFound();
  if (file.kind === 'picture') reply.type('image/jpeg');
  else nameDownload(reply.type('application/pdf'), 'notice.pdf');
  return content;
}

export async function dropFiles(tx: Transaction, files: AnnouncementFile[]): Promise<void> {
  for (const { id } of files) await deleteRows(tx.db, 'announcementFiles', { id });
  await discardFiles(tx, files.map(keyOf));
}

/** Gives the notice the file that it names, and drops any that neither it nor an earlier version names. */
export async function settleFiles(
  tx: Transaction,
  { id: announcementId, fileId }: Announcement,
): Promise<void> {
  if (fileId)
    await updateRows(tx.db, 'announcementFiles', { id: fileId }, { announcementId, accountId: null });
  const versions = await listRows(tx.db, 'announcementVersions', { announcementId });
  const named = [fileId, ...versions.map((version) => version.fileId)];
  const held = await listRows(tx.db, 'announcementFiles', { announcementId });
  await dropFiles(
    tx,
    held.filter(({ id }) => !named.includes(id)),
  );
}
