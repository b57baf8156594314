import type { ReactNode } from 'react';
import { useState } from 'react';
import type { ImportReport, ImportRow } from '../../../shared/contract/roll.ts';
import { formatPhone } from '../../../shared/rules/display.ts';
import type { RollColumns, RollField } from '../../../shared/rules/roll.ts';
import { rollFields } from '../../../shared/rules/roll.ts';
import { formatDate } from '../../platform/dates.ts';
import { t, wordError } from '../../platform/words.ts';
import { Options } from '../../ui/fields.tsx';
import { Fold } from '../../ui/fold.tsx';

const kinds = ['refuse', 'warned', 'change', 'add', 'same'] as const;

function Entry({ line, name, phone, email, joined, changes, problem, warnings }: ImportRow): ReactNode {
  const facts = [
    t('roll.import.line', { line: String(line) }),
    phone && formatPhone(phone),
    email,
    joined && formatDate(joined),
  ];
  return (
    <li className="py-2">
      <p className="font-semibold">{name ?? t('common.none')}</p>
      <p className="text-soft">{facts.filter(Boolean).join(' · ')}</p>
      {changes.map(({ field, from }) => (
        <p key={field}>
          {t('roll.import.was', { field: t(`roll.import.fields.${field}`), from: from ?? t('common.none') })}
        </p>
      ))}
      {problem && <p className="font-medium text-danger">{wordError(problem)}</p>}
      {warnings.map((warning) => (
        <p key={warning.code} className="font-medium text-wait">
          {wordError(warning)}
        </p>
      ))}
    </li>
  );
}

export function ImportRows({ counts, rows }: ImportReport): ReactNode {
  return kinds
    .filter((kind) => counts[kind] > 0)
    .map((kind, index) => {
      const shown = rows.filter((row) => (kind === 'warned' ? row.warnings.length > 0 : row.action === kind));
      return (
        <Fold
          key={kind}
          title={t(`roll.import.kinds.${kind}`, { count: counts[kind] })}
          open={index === 0 && counts[kind] <= 20}
        >
          <ul className="divide-y divide-line">
            {shown.map((row) => (
              <Entry key={row.line} {...row} />
            ))}
          </ul>
          {counts[kind] > shown.length && (
            <p className="pb-3">{t('roll.import.more', { count: counts[kind] - shown.length })}</p>
          )}
        </Fold>
      );
    });
}

/** Of two fields that ask for one column, the later gets it. */
function granted(wishes: RollColumns): RollColumns {
  const fieldByColumn = new Map(Object.entries(wishes).map(([field, column]) => [column, field]));
  return Object.fromEntries([...fieldByColumn].map(([column, field]) => [field, column]));
}

export function ImportColumns({
  report,
  onChange,
}: {
  report: ImportReport;
  onChange(columns: RollColumns): void;
}): ReactNode {
  // Arrow keys pass through every column, so a field that loses its own gets it back afterwards.
  const [wishes, setWishes] = useState(report.columns);
  const columns = granted(wishes);
  const [startsOpen] = useState(report.needsColumns !== null);
  const options = report.headings.map((heading, index) => ({
    value: String(index),
    label: t('roll.import.column', { number: index + 1, heading }),
  }));
  function choose(field: RollField, value: string): void {
    const others = Object.entries(wishes).filter(([name]) => name !== field);
    const next = Object.fromEntries(value ? [...others, [field, Number(value)]] : others);
    setWishes(next);
    onChange(granted(next));
  }
  return (
    <Fold title={t('roll.import.columns')} open={startsOpen}>
      <div className="grid gap-3 pb-4 sm:grid-cols-2">
        {rollFields.map((field) => (
          <div key={field}>
            <label htmlFor={`column-${field}`}>{t(`roll.import.fields.${field}`)}</label>
            <select
              id={`column-${field}`}
              className="control"
              value={columns[field] ?? ''}
              onChange={({ target }) => choose(field, target.value)}
            >
              <Options blank={t('roll.import.unused')} options={options} />
            </select>
          </div>
        ))}
      </div>
    </Fold>
  );
}
