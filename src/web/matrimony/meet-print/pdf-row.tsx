import type { ReactNode } from 'react';
import type { MeetPdfKind } from '../../../shared/matrimony/meet-print/kinds.ts';
import type { StoredPdfView } from '../../../shared/platform/stored-pdf.ts';
import { api, download } from '../../platform/api.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Row } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { StoredPdfRow } from '../../platform/ui/stored-pdfs.tsx';

interface PdfRowProps {
  meetId: string;
  kind: MeetPdfKind;
  /** How many it would hold now. */
  count: number;
  withoutPhoto: number;
  pdf: StoredPdfView | undefined;
}

const refreshList = (): Promise<void> => refresh('meetPdfs');

export function PdfRow({ meetId, kind, count, withoutPhoto, pdf }: PdfRowProps): ReactNode {
  const title = t(`meetPrint.kinds.${kind}`);
  const noPhoto = withoutPhoto > 0 && t('meetPrint.withoutPhoto', { count: withoutPhoto });
  const make = (): Promise<unknown> =>
    api('POST /api/admin/meets/{id}/pdfs', { params: { id: meetId }, body: { kind } }).finally(refreshList);
  if (!pdf) {
    const button = (
      <ActionButton look="secondary" aria-label={`${t('meetPrint.make')}: ${title}`} run={make}>
        {t('meetPrint.make')}
      </ActionButton>
    );
    const lines = [t(`meetPrint.holds.${kind}`, { count }), noPhoto];
    return <Row title={title} lines={lines} end={count > 0 && button} />;
  }
  const params = { id: pdf.id };
  return (
    <StoredPdfRow
      pdf={{ ...pdf, title }}
      word={(message, values) =>
        t(message === 'failed' ? 'meetPrint.failed' : `print.booklet.${message}`, values)
      }
      download={() => download('GET /api/admin/meet-pdfs/{id}/meet.pdf', { params }).finally(refreshList)}
      remove={() => api('DELETE /api/admin/meet-pdfs/{id}', { params }).finally(refreshList)}
    >
      {pdf.status !== 'making' && (
        <ActionButton look="text" className="mx-3" run={make}>
          {t('meetPrint.makeAgain')}
        </ActionButton>
      )}
      {noPhoto && <p className="mt-2 text-soft">{noPhoto}</p>}
      {count > pdf.total && (
        <div className="mt-2">
          <Note tone="wait">{t('meetPrint.lacks', { count: count - pdf.total })}</Note>
        </div>
      )}
    </StoredPdfRow>
  );
}
