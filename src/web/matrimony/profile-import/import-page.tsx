import { type ReactNode, useState } from 'react';
import type { BiodataReport } from '../../../shared/matrimony/profile-import/contract.ts';
import type { ChosenColumns } from '../../../shared/matrimony/profile-import/import.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { IgnoredColumns } from '../../core/roll/import-columns.tsx';
import { onRefusal, upload, uploadToPreview } from '../../platform/api.ts';
import { formatInstant } from '../../platform/dates.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { errorText, loadErrorMessages, t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page, Section } from '../../platform/ui/page.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { SpreadsheetChooser, useSpreadsheetUpload } from '../../platform/ui/spreadsheet-upload.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { Columns } from './columns.tsx';
import { PreviewRows } from './preview-rows.tsx';

interface Choices {
  columns: ChosenColumns;
  admitted: number[];
}

const FIRST_CHOICES: Choices = { columns: {}, admitted: [] };

function queryOf({ columns, admitted }: Choices): { columns: string; admit: string } {
  const pairs = Object.entries(columns).map((pair) => pair.join(':'));
  return { columns: pairs.join(), admit: admitted.join() };
}

function EarlierImports(): ReactNode {
  return (
    <Loaded query={useApi('GET /api/admin/profile-imports')}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty>{t('profileImport.none')}</Empty>
        ) : (
          <Section title={t('profileImport.earlier')}>
            <Rows bare>
              {items.map(({ id, fileName, at, added, isUndone }) => (
                <Row
                  key={id}
                  to={`/admin/manage/prepared/import/${id}`}
                  title={t('profileImport.batch.title', { count: added })}
                  lines={[fileName, formatInstant(at)]}
                  end={isUndone && <Badge>{t('roll.history.undone')}</Badge>}
                />
              ))}
            </Rows>
          </Section>
        )
      }
    </Loaded>
  );
}

export function ImportPage(): ReactNode {
  const navigate = useNavigate();
  const table = useSpreadsheetUpload<BiodataReport>();
  const { file, result: report } = table;
  const [choices, setChoices] = useState(FIRST_CHOICES);

  function preview(chosen: File, next = FIRST_CHOICES): Promise<void> {
    setChoices(next);
    // The report names errors, though it is no refusal.
    return table.start(chosen, () =>
      uploadToPreview(
        'POST /api/admin/profile-imports/preview',
        { query: queryOf(next) },
        'file',
        chosen,
      ).finally(loadErrorMessages),
    );
  }

  function choose(changed: Partial<Choices>): void {
    if (file) void preview(file, { ...choices, ...changed });
  }

  function admit(place: number, isAdmitted: boolean): void {
    const others = choices.admitted.filter((other) => other !== place);
    choose({ admitted: isAdmitted ? [...others, place] : others });
  }

  async function apply(chosen: File, { plan }: BiodataReport): Promise<void> {
    const query = { ...queryOf(choices), plan, fileName: chosen.name.slice(0, limits.shortText) };
    const { batchId } = await upload('POST /api/admin/profile-imports', { query }, 'file', chosen).catch(
      onRefusal('biodatasOutdated', (error) => {
        choose({});
        throw error;
      }),
    );
    void refresh('profiles', 'accounts');
    // With no batch nothing was added after all, and a new preview says why.
    if (batchId) await navigate(`/admin/manage/prepared/import/${batchId}`);
    else choose({});
  }

  return (
    <Page back="/admin/manage/prepared" title={t('profileImport.title')} lead={t('profileImport.lead')}>
      <SpreadsheetChooser
        upload={table}
        label={t('roll.import.choose')}
        onChoose={preview}
        look={report ? 'secondary' : 'primary'}
      />
      {report && (
        <Section title={t('profileImport.found', { count: report.rows.length })}>
          <p className="-mt-3">{t('profileImport.counts', report.counts)}</p>
          {report.needsColumns && <Note tone="wait">{errorText({ code: 'rollNoNameColumn' })}</Note>}
          <IgnoredColumns
            ignoredColumns={report.columns.flatMap(({ isIgnored, number, heading }) =>
              isIgnored ? { column: number - 1, heading } : [],
            )}
          />
          {report.ignoredTabs.length > 0 && (
            <Note>{t('profileImport.ignoredTabs', { tabs: report.ignoredTabs.join(', ') })}</Note>
          )}
          <div>
            {report.columns.length > 0 && (
              <Columns report={report} chosen={choices.columns} onChange={(columns) => choose({ columns })} />
            )}
            <PreviewRows report={report} onAdmit={admit} />
          </div>
          {report.counts.refuse > 0 && <Note>{t('roll.import.leftOut')}</Note>}
        </Section>
      )}
      {file && report && report.counts.add > 0 ? (
        <Pinned always>
          <ActionButton disabled={table.isBusy || table.error !== undefined} run={() => apply(file, report)}>
            {t('profileImport.apply', { count: report.counts.add })}
          </ActionButton>
        </Pinned>
      ) : (
        <EarlierImports />
      )}
    </Page>
  );
}
