import type { MeetPdfKind } from '../../../shared/matrimony/meet-print/kinds.ts';
import type { StoredPdf } from '../../platform/pdf/stored-pdf.ts';

declare module '../../platform/db/tables.ts' {
  interface Tables {
    /** At most one of each kind for a meet. */
    meetPdfs: StoredPdf & { meetId: string; kind: MeetPdfKind };
    meetPdfEntries: { pdfId: string; profileId: string };
  }
}
