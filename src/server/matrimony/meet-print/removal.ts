import type { MeetPdfKind } from '../../../shared/matrimony/meet-print/kinds.ts';
import { countOf } from '../../platform/db/paging.ts';
import { deleteRows, findRow } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { type PdfKind, withdrawPdf } from '../../platform/pdf/stored-pdf.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { HiddenPart } from '../meet/handlers.ts';
import { printableEntriesIn } from './queries.ts';

export const meetPdfs: PdfKind = {
  table: 'meetPdfs',
  topic: 'meetPdfs',
  logCodes: {
    downloaded: 'meetPrint.downloaded',
    deleted: 'meetPrint.deleted',
    withdrawn: 'meetPrint.withdrawn',
  },
  async isOutdated(db, { id }) {
    const pdf = await findRow(db, 'meetPdfs', { id });
    return pdf !== undefined && (await countOf(printableEntriesIn(db, pdf))) < pdf.total;
  },
  deleteEntries: (tx, pdfId) => deleteRows(tx.db, 'meetPdfEntries', { pdfId }),
};

/** The consents on which each kind rests. A badge comes with registering. */
const restsOn: Record<MeetPdfKind, HiddenPart[]> = {
  booklet: ['booklet', 'bookletPhoto'],
  supplement: ['booklet', 'bookletPhoto'],
  badges: [],
  lateBadges: [],
  hostSheet: ['stage'],
};

export function pdfsWith(db: Db, profileId: string): Promise<Row<'meetPdfs'>[]> {
  return db
    .selectFrom('meetPdfEntries')
    .innerJoin('meetPdfs', 'meetPdfs.id', 'pdfId')
    .selectAll('meetPdfs')
    .where('profileId', '=', profileId)
    .execute();
}

/** Removes the PDFs that show this part of the profile, in one meet or else in all. */
export async function withdrawPdfsWith(
  tx: Transaction,
  { profileId, meetId }: { profileId: string; meetId?: string },
  part: HiddenPart,
  actor: Actor | null,
): Promise<void> {
  for (const pdf of await pdfsWith(tx.db, profileId)) {
    const showsPart = part === 'everything' || restsOn[pdf.kind].includes(part);
    if (showsPart && pdf.meetId === (meetId ?? pdf.meetId)) await withdrawPdf(tx, meetPdfs, pdf.id, actor);
  }
}
