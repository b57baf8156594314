import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { fromNow, MINUTE } from '../../../shared/platform/dates.ts';
import { findRow } from '../db/rows.ts';
import type { Db } from '../db/tables.ts';
import { nameDownload } from '../http/download.ts';
import { notFound } from '../http/problem.ts';
import { logLines } from '../log-entry.ts';
import { holdPlace } from '../queue.ts';
import type { Services } from '../services.ts';
import type { Actor, Transaction } from '../transaction.ts';
import {
  failPdf,
  type PdfKind,
  partKeysOf,
  removePdf,
  type StoredPdf,
  titleLine,
  withdrawPdf,
} from './stored-pdf.ts';

// The server's side of a long PDF, while a task makes it and afterwards.

/** The process that makes one reports its progress every few seconds. */
const PRESUMED_DEAD_AFTER = 2 * MINUTE;

export function listPdfs(db: Db, { table }: PdfKind): Promise<StoredPdf[]> {
  return db.selectFrom(table).selectAll().orderBy('createdAt', 'desc').execute();
}

/** Nobody waits for the task, so its failure is kept in the row. */
export function watchMaking(
  { logger, write }: Services,
  kind: PdfKind,
  id: string,
  task: Promise<unknown>,
): void {
  task
    .catch((err: unknown) => {
      logger.error({ err, table: kind.table }, 'a PDF could not be made');
      return write((tx) => failPdf(tx, kind, id));
    })
    .catch((err: unknown) => logger.error({ err }, 'a failed PDF is left for its job'));
}

export async function tidyPdfs({ db, write }: Services, kind: PdfKind): Promise<void> {
  for (const pdf of await listPdfs(db, kind)) {
    const { id, status, touchedAt, expiresAt } = pdf;
    if (expiresAt <= fromNow(0)) await write((tx) => removePdf(tx, kind, id));
    else if (status === 'making' && touchedAt < fromNow(-PRESUMED_DEAD_AFTER))
      await write((tx) => failPdf(tx, kind, id));
    else if (status === 'ready' && (await kind.isOutdated(db, pdf)))
      await write((tx) => withdrawPdf(tx, kind, id, null));
  }
}

async function beginDownload(
  tx: Transaction,
  kind: PdfKind,
  id: string,
  actor: Actor,
): Promise<StoredPdf | undefined> {
  const pdf = await findRow(tx.db, kind.table, { id, status: 'ready' });
  if (!pdf || pdf.expiresAt <= tx.now) return undefined;
  if (await kind.isOutdated(tx.db, pdf)) {
    await withdrawPdf(tx, kind, id, null);
    return undefined;
  }
  await tx.log(actor, kind.logCodes.downloaded, null, { count: pdf.total, ...logLines(titleLine(pdf)) });
  return pdf;
}

export async function downloadPdf(
  services: Services,
  kind: PdfKind,
  { caller, params, reply }: { caller: Actor; params: { id: string }; reply: FastifyReply },
  fileName: string,
): Promise<Readable> {
  await holdPlace(services.queues.downloads, reply);
  const pdf = (await services.write((tx) => beginDownload(tx, kind, params.id, caller))) ?? notFound();
  async function* parts(): AsyncGenerator<Buffer> {
    for (const key of partKeysOf(kind, pdf)) yield (await services.files.read(key)) ?? notFound();
  }
  nameDownload(reply, fileName);
  reply.header('content-length', pdf.bytes);
  return Readable.from(parts(), { objectMode: false });
}
