import { type ReactNode, useState } from 'react';
import type { ImportReport } from '../../../shared/core/roll/contract.ts';
import type { RollColumns } from '../../../shared/core/roll/roll.ts';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { api, type Output, upload, uploadToPreview } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { refresh } from '../../platform/queries.ts';
import { saveFile } from '../../platform/save-file.ts';
import { errorText, loadErrorMessages, t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { MessageDialog } from '../../platform/ui/dialog.tsx';
import { Choice } from '../../platform/ui/fields.tsx';
import { Section } from '../../platform/ui/page.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { SpreadsheetChooser, useSpreadsheetUpload } from '../../platform/ui/spreadsheet-upload.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { IgnoredColumns, ImportColumns, OwnColumns } from './import-columns.tsx';
import { ImportFamilies } from './import-families.tsx';
import { ImportRows } from './import-preview.tsx';

type Past = Output<'GET /api/admin/roll'>['imports'][number];

function PastImport({ id, added, changed, at, isUndone, onUndone }: Past & { onUndone(): void }): ReactNode {
  const undo = (): void =>
    confirm({
      text: t('roll.history.confirm'),
      run: () =>
        api('POST /api/admin/imports/{id}/undo', { params: { id } }).finally(() => {
          onUndone();
          return refresh('accounts');
        }),
      next: (result) => <MessageDialog title={t('roll.history.result', result)} />,
    });
  return (
    <li className="actions justify-between px-4 py-2">
      {t('roll.history.entry', { added, changed, time: formatInstant(at) })}
      {isUndone ? (
        <Badge>{t('roll.history.undone')}</Badge>
      ) : (
        <Button look="text" onClick={undo}>
          {t('roll.history.undo')}
        </Button>
      )}
    </li>
  );
}

function saveRefused(csv: string): void {
  const url = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
  saveFile(url, 'refused-rows.csv');
  setTimeout(() => URL.revokeObjectURL(url), MINUTE);
}

interface Choices {
  columns?: RollColumns;
  admitted: number[];
  keep: string;
  blankRows?: 'ignore' | undefined;
}

const FIRST_CHOICES: Choices = { admitted: [], keep: 'all' };

function queryOf({
  columns,
  admitted,
  ...rest
}: Choices): RollColumns & Pick<Choices, 'keep' | 'blankRows'> & { admit: string } {
  return { ...columns, ...rest, admit: admitted.join() };
}

export function ImportSection({ imports }: { imports: Past[] }): ReactNode {
  const table = useSpreadsheetUpload<ImportReport>();
  const { file, result: report } = table;
  const [choices, setChoices] = useState(FIRST_CHOICES);

  function preview(chosen: File, next = FIRST_CHOICES): Promise<void> {
    setChoices(next);
    // The report names errors, though it is no refusal.
    return table.start(chosen, () =>
      uploadToPreview('POST /api/admin/imports/preview', { query: queryOf(next) }, 'file', chosen).finally(
        loadErrorMessages,
      ),
    );
  }

  function choose(changed: Partial<Choices>): void {
    if (file) void preview(file, { ...choices, ...changed });
  }

  // What a chosen file would do is no longer what it would have done before an undo.
  const previewAgain = (): void => choose({});

  function admit(line: number, isAdmitted: boolean): void {
    const others = choices.admitted.filter((other) => other !== line);
    choose({ admitted: isAdmitted ? [...others, line] : others });
  }

  async function apply(chosen: File, { plan }: ImportReport): Promise<void> {
    await upload('POST /api/admin/imports', { query: { ...queryOf(choices), plan } }, 'file', chosen);
    table.clear();
    toast(t('roll.import.done'));
    await refresh('accounts');
  }

  return (
    <Section title={t('roll.import.title')}>
      <p className="-mt-3 text-soft">{t('roll.import.lead')}</p>
      <SpreadsheetChooser
        upload={table}
        label={t('roll.import.choose')}
        onChoose={preview}
        look={file ? 'secondary' : 'primary'}
      />
      {file && report && (
        <>
          {report.needsColumns && <Note tone="wait">{errorText(report.needsColumns)}</Note>}
          <IgnoredColumns {...report} />
          <div>
            {(report.families.markedBy === 'blankRows' || choices.blankRows) && (
              <Choice
                label={t('roll.import.blankRows')}
                checked={!choices.blankRows}
                onChange={({ target }) => choose({ blankRows: target.checked ? undefined : 'ignore' })}
              />
            )}
            <ImportFamilies {...report} />
            <OwnColumns report={report} onChange={(kept) => choose({ keep: kept.join() || 'none' })} />
            <ImportColumns report={report} onChange={(columns) => choose({ columns })} />
            <ImportRows {...report} onAdmit={admit} />
          </div>
          {report.refusedCsv && (
            <Note>
              <p>{t('roll.import.leftOut')}</p>
              <Button look="text" className="text-left" onClick={() => saveRefused(report.refusedCsv ?? '')}>
                {t('roll.import.downloadRefused')}
              </Button>
            </Note>
          )}
          {report.counts.add + report.counts.change > 0 ? (
            <ActionButton
              className="sm:self-start"
              disabled={table.isBusy || table.error !== undefined}
              run={() => apply(file, report)}
            >
              {t('roll.import.apply', report.counts)}
            </ActionButton>
          ) : (
            !report.needsColumns && <Note>{t('roll.import.nothing')}</Note>
          )}
        </>
      )}
      {imports.length > 0 && (
        <Rows bare className="border-line border-t">
          {imports.map((past) => (
            <PastImport key={past.id} {...past} onUndone={previewAgain} />
          ))}
        </Rows>
      )}
    </Section>
  );
}
