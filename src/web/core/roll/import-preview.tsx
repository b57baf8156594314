import type { ReactNode } from 'react';
import type { ImportReport, ImportRow } from '../../../shared/core/roll/contract.ts';
import { warningTopicOf } from '../../../shared/core/roll/roll.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { formatDate } from '../../platform/dates.ts';
import { errorText, t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { fieldLabel } from './field-label.ts';
import { nameIn } from './import-families.tsx';

const kinds = ['refuse', 'warned', 'change', 'add', 'same'] as const;
const MOST_ROWS_UNFOLDED = 20;

interface Admitting {
  onAdmit(line: number, isAdmitted: boolean): void;
}

/** What would be overwritten gets a line each, and the blanks that are filled share one. */
function Changes({ changes, detailChanges }: ImportRow): ReactNode {
  const all = [
    ...changes.map(({ field, from }) => ({ field: t(`roll.import.fields.${field}`), from })),
    ...detailChanges.map(({ field, label = '', from }) => ({
      field: field === 'own' ? label : fieldLabel(field),
      from,
    })),
  ];
  const filled = all.filter(({ from }) => !from).map(({ field }) => field);
  return (
    <>
      {all.map(
        ({ field, from }, place) => from && <p key={place}>{t('roll.import.was', { field, from })}</p>,
      )}
      {filled.length > 0 && <p>{t('roll.import.fills', { fields: filled.join(', ') })}</p>}
    </>
  );
}

function Entry({ row, onAdmit }: Admitting & { row: ImportRow }): ReactNode {
  const { line, name, phone, email, joined, problem, warnings } = row;
  const isAdmitted = warnings.some(({ code }) => code === 'rowAdmitted');
  const facts = [
    t('roll.import.line', { line: String(line) }),
    phone && formatPhone(phone),
    email,
    joined?.length === 10 ? formatDate(joined) : joined,
  ];
  return (
    <li className="py-2">
      <p className="font-semibold">{nameIn(row)}</p>
      <p className="text-soft">{facts.filter(Boolean).join(' · ')}</p>
      <Changes {...row} />
      {problem && <p className="font-medium text-danger">{errorText(problem)}</p>}
      {warnings.map((warning, place) => (
        <p key={place} className="font-medium text-wait">
          {errorText(warning)}
        </p>
      ))}
      {(isAdmitted || problem?.code === 'rowFormerMember') && (
        <Button look="plain" className="mt-2" onClick={() => onAdmit(line, !isAdmitted)}>
          {t(isAdmitted ? 'roll.import.holdBack' : 'roll.import.admit', { name: name ?? '' })}
        </Button>
      )}
    </li>
  );
}

function Entries({ rows, count, onAdmit }: Admitting & { rows: ImportRow[]; count: number }): ReactNode {
  return (
    <>
      <ul className="divide-y divide-line">
        {rows.map((row) => (
          <Entry key={row.line} row={row} onAdmit={onAdmit} />
        ))}
      </ul>
      {count > rows.length && <p className="pb-3">{t('roll.import.more', { count: count - rows.length })}</p>}
    </>
  );
}

function Refusals({ refusals, rows, onAdmit }: ImportReport & Admitting): ReactNode {
  return refusals.map(({ code, count }) => (
    <div key={code} className="pl-3">
      <Fold title={t(`roll.import.reasons.${code}`, { count })} open={count <= MOST_ROWS_UNFOLDED}>
        <Entries
          rows={rows.filter(({ problem }) => problem?.code === code)}
          count={count}
          onAdmit={onAdmit}
        />
      </Fold>
    </div>
  ));
}

function Warnings({ warnings, rows, onAdmit }: ImportReport & Admitting): ReactNode {
  return warnings.map(({ topic, count }) => (
    <Fold
      key={topic}
      className="ml-3"
      title={t(`roll.import.topics.${topic}`, { count })}
      open={count <= MOST_ROWS_UNFOLDED}
    >
      <Entries
        rows={rows
          .map((row) => ({
            ...row,
            // Under "Left as they are", what is overwritten would read as what stays. It shows among the rows to change.
            changes: [],
            detailChanges: [],
            warnings: row.warnings.filter(({ code }) => warningTopicOf(code) === topic),
          }))
          .filter((row) => row.warnings.length > 0)}
        count={count}
        onAdmit={onAdmit}
      />
    </Fold>
  ));
}

export function ImportRows(props: ImportReport & Admitting): ReactNode {
  const { counts, rows, onAdmit } = props;
  return kinds
    .filter((kind) => counts[kind] > 0)
    .map((kind, index) => (
      <Fold
        key={kind}
        title={t(`roll.import.kinds.${kind}`, { count: counts[kind] })}
        open={index === 0 && (kind === 'refuse' || counts[kind] <= MOST_ROWS_UNFOLDED)}
      >
        {kind === 'refuse' && <Refusals {...props} />}
        {kind === 'warned' && <Warnings {...props} />}
        {kind !== 'refuse' && kind !== 'warned' && (
          <Entries rows={rows.filter((row) => row.action === kind)} count={counts[kind]} onAdmit={onAdmit} />
        )}
      </Fold>
    ));
}
