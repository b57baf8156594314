import { type ReactNode, useState } from 'react';
import type { StatementHeadings, StatementReview } from '../../../shared/core/statements/contract.ts';
import { errorCodeOf, upload, uploadToPreview } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { SpreadsheetChooser, useSpreadsheetUpload } from '../../platform/ui/spreadsheet-upload.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { BooksPage } from '../payments/payments-page.tsx';
import { ColumnPicker } from './column-picker.tsx';
import { Review } from './review.tsx';

const UNKNOWN_LAYOUT = ['statementNoColumns', 'statementColumnsAlike'];

export function StatementPage(): ReactNode {
  const table = useSpreadsheetUpload<StatementReview | undefined>();
  const { file, result, error, isBusy } = table;
  const [picking, setPicking] = useState<{ file: File; found: StatementHeadings }>();

  async function pickColumns(chosen: File): Promise<undefined> {
    setPicking({
      file: chosen,
      found: await uploadToPreview('POST /api/admin/statement-headings', {}, 'file', chosen),
    });
  }

  function read(chosen: File): Promise<void> {
    setPicking(undefined);
    return table.start(chosen, () =>
      upload('POST /api/admin/statements', { query: { purpose: 'all' } }, 'file', chosen).catch(
        (refused: unknown) => {
          if (!UNKNOWN_LAYOUT.includes(errorCodeOf(refused) ?? '')) throw refused;
          return pickColumns(chosen);
        },
      ),
    );
  }

  const isPicking = picking !== undefined && picking.file === file;
  const mayPick = !error || /^statement(?!NoHeadings)/.test(errorCodeOf(error) ?? '');
  return (
    <BooksPage medium title={t('statements.title')} lead={t('statements.lead')}>
      <SpreadsheetChooser
        upload={table}
        label={t('statements.choose')}
        onChoose={read}
        look={file ? 'secondary' : 'primary'}
      />
      {isPicking && !result && !error && <Note tone="wait">{t('statements.unknownLayout')}</Note>}
      {isPicking && (
        <ColumnPicker
          {...picking.found}
          onSaved={() => read(picking.file)}
          onCancel={() => setPicking(undefined)}
        />
      )}
      {file && result && !isPicking && <Review review={result} onChange={() => read(file)} />}
      {file && !isPicking && mayPick && (result || !isBusy) && (
        <ActionButton look="text" className="self-start" run={() => pickColumns(file)}>
          {t('statements.picker.title')}
        </ActionButton>
      )}
    </BooksPage>
  );
}
