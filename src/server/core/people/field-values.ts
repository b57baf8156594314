import type { z } from 'zod';
import { anyYearOrDate } from '../../../shared/core/people/inputs.ts';
import { fieldKey } from '../../../shared/core/people/person.ts';
import type { FieldView, FilledField } from '../../../shared/core/people/views.ts';
import * as input from '../../../shared/platform/fields.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { fieldErrorsOf } from '../../platform/http/field-errors.ts';
import { type FieldError, invalid } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import { logAbout, markHouseholdStale } from './commands.ts';
import { setFieldValues } from './fields.ts';
import { fieldsSeenBy, type Viewer } from './policy.ts';
import type { Person } from './tables.ts';

export async function readFields(db: Db, viewer: Viewer): Promise<FieldView[]> {
  const fields = await fieldsSeenBy(db, viewer).selectAll().execute();
  return fields.map((field) => ({
    ...field,
    choices: JSON.parse(field.choices),
    isForFamily: field.isForFamily === 1,
  }));
}

/** Every field that the viewer may see, filled in or not. The caller has checked that they may see the person. */
export async function readFieldValues(db: Db, viewer: Viewer, personId: string): Promise<FilledField[]> {
  const values = await listRows(db, 'fieldValues', { personId });
  return (await readFields(db, viewer)).map((field) => ({
    ...field,
    value: values.find(({ fieldId }) => fieldId === field.id)?.value ?? '',
  }));
}

export function fieldsVersion(fields: FilledField[]): string {
  return versionOf(Object.fromEntries(fields.map(({ id, value }) => [id, value])));
}

function schemaOf({ kind, choices, value }: FilledField): z.ZodType<string, string> {
  if (kind === 'date') return anyYearOrDate;
  if (kind === 'text') return input.optionalLongText();
  // A value stays when its choice is withdrawn.
  return input.optionalShortText.refine((text) => ['', value, ...choices].includes(text), 'choiceRequired');
}

/** Checks and saves what a form sent. A field that is gone, or that the viewer may not see, is passed over. */
export async function correctFieldValues(
  tx: Transaction,
  actor: Actor,
  viewer: Viewer,
  person: Person,
  typed: Record<string, string> = {},
  version?: string,
): Promise<void> {
  const fields = await readFieldValues(tx.db, viewer, person.id);
  const errors: FieldError[] = [];
  const changed: FilledField[] = [];
  for (const field of fields.filter(({ id }) => id in typed)) {
    const { data: value, error } = schemaOf(field).safeParse(typed[field.id]);
    if (error) errors.push(...fieldErrorsOf(error).map((found) => ({ ...found, field: fieldKey(field.id) })));
    else if (value !== field.value) changed.push({ ...field, value });
  }
  if (errors.length > 0) throw invalid(errors);
  if (changed.length === 0) return;
  requireVersion(version, fieldsVersion(fields));
  await setFieldValues(
    tx,
    changed.map(({ id, value }) => ({ personId: person.id, fieldId: id, value })),
  );
  await logAbout(tx, actor, 'person.fieldsFilled', person, {
    labels: changed.map(({ label }) => label).join(', '),
  });
  await markHouseholdStale(tx, person.householdId);
}
