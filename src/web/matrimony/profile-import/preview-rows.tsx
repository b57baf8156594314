import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BiodataReport, BiodataRow } from '../../../shared/matrimony/profile-import/contract.ts';
import { groupRefusals } from '../../../shared/matrimony/profile-import/import.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { errorText, t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { CloseButton, Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Facts } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Reading } from '../biodata-reader/reading.tsx';

const MOST_ROWS_UNFOLDED = 20;

interface PreviewProps {
  report: BiodataReport;
  onAdmit(place: number, isAdmitted: boolean): void;
}

/** A sheet with no column for the town would put every row in doubt, so that warning shows only inside the row. */
function doubtsOf({ reading, warnings }: BiodataRow): string[] {
  return [
    ...reading.values.flatMap(({ field, note }) =>
      note ? `${t(`labels.profile.${field}`)}: ${t(`biodataReader.notes.${note}`)}` : [],
    ),
    ...warnings.filter(({ code }) => code !== 'biodataTownGuessed').map(errorText),
  ];
}

function RowDialog({
  row,
  name,
  report,
}: {
  row: BiodataRow;
  name: string;
  report: BiodataReport;
}): ReactNode {
  const ownAnswers = report.questions.flatMap(({ field, label }): [string, string][] =>
    row.ownAnswers.filter((own) => own.field === field).map(({ answer }) => [label, answer]),
  );
  return (
    <Dialog title={name} shape="wide">
      {row.warnings.map((warning) => (
        <p key={warning.code} className="font-medium text-wait">
          {errorText(warning)}
        </p>
      ))}
      <Reading reading={row.reading} />
      {ownAnswers.length > 0 && <Facts facts={ownAnswers} />}
      <CloseButton className="sm:self-start" />
    </Dialog>
  );
}

function Entry({ row, report, onAdmit }: PreviewProps & { row: BiodataRow }): ReactNode {
  const { place, tab, line, details, account, problem, mayBeNamesake } = row;
  const where = [tab, t('roll.import.line', { line: String(line) })].filter(Boolean).join(' · ');
  const name = String(details.name ?? where);
  const lands =
    account && t(account.isNew ? 'profileImport.newAccount' : 'profileImport.oldAccount', account);
  return (
    <Row
      title={name}
      lines={[
        details.name && where,
        [lands, account?.phone && formatPhone(account.phone)].filter(Boolean).join(' · '),
        problem && <span className="font-medium text-danger">{errorText(problem)}</span>,
        ...(account ? doubtsOf(row) : []).map((doubt) => (
          <span key={doubt} className="font-medium text-wait">
            {doubt}
          </span>
        )),
        mayBeNamesake && (
          <Button look="text" className="text-left" onClick={() => onAdmit(place, !account)}>
            {t(account ? 'profileImport.holdBack' : 'profileImport.admit')}
          </Button>
        ),
      ]}
      end={
        <Button
          look="icon"
          aria-label={t('profileImport.look', { name })}
          onClick={() => openDialog(<RowDialog row={row} name={name} report={report} />)}
        >
          <ChevronRight />
        </Button>
      }
    />
  );
}

export function PreviewRows(props: PreviewProps): ReactNode {
  const { rows } = props.report;
  const added = rows.filter(({ action }) => action === 'add');
  const needsLook = (row: BiodataRow): boolean => row.mayBeNamesake || doubtsOf(row).length > 0;
  const groups = [
    ...groupRefusals(rows).map(({ group, rows }) => ({
      key: `profileImport.refusals.${group}` as const,
      rows,
    })),
    { key: 'profileImport.kinds.doubt', rows: added.filter(needsLook) } as const,
    { key: 'roll.import.kinds.add', rows: added.filter((row) => !needsLook(row)) } as const,
    { key: 'profileImport.kinds.same', rows: rows.filter(({ action }) => action === 'same') } as const,
  ];
  return groups
    .filter((group) => group.rows.length > 0)
    .map(({ key, rows: listed }) => (
      <Fold key={key} title={t(key, { count: listed.length })} open={listed.length <= MOST_ROWS_UNFOLDED}>
        <Rows bare>
          {listed.map((row) => (
            <Entry key={row.place} row={row} {...props} />
          ))}
        </Rows>
      </Fold>
    ));
}
