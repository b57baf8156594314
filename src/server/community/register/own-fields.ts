import type { CountedField, FieldChange, NewField } from '../../../shared/community/register/contract.ts';
import type { FieldView } from '../../../shared/core/people/views.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import { fold } from '../../../shared/platform/text.ts';
import { readFields } from '../../core/people/field-values.ts';
import { deleteField, insertField, updateField } from '../../core/people/fields.ts';
import type { RegisterField } from '../../core/people/tables.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import { idOfRequest } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';
import { committee } from './selection.ts';

const MOST_FIELDS = 100;

function fieldVersion({ label, choices, isForFamily }: FieldView): string {
  return versionOf({ label, choices, isForFamily });
}

function countValues(db: Db, fieldId: string): Promise<number> {
  return countOf(db.selectFrom('fieldValues').where('fieldId', '=', fieldId));
}

export async function listFields(db: Db): Promise<CountedField[]> {
  const fields = await readFields(db, committee);
  return Promise.all(
    fields.map(async (field) => ({
      ...field,
      version: fieldVersion(field),
      filled: await countValues(db, field.id),
    })),
  );
}

/** An export has one column for each label, so no two may be alike. */
function checkedColumns(
  { id, label, kind, choices, isForFamily }: FieldView,
  all: FieldView[],
): Pick<RegisterField, 'label' | 'choices' | 'isForFamily'> {
  if (all.some((other) => other.id !== id && fold(other.label) === fold(label)))
    throw invalid([{ field: 'label', code: 'fieldLabelTaken' }]);
  const distinct = choices.filter(
    (choice, place) => choice && choices.findIndex((other) => fold(other) === fold(choice)) === place,
  );
  if (kind === 'choice' && distinct.length === 0)
    throw invalid([{ field: 'choices', code: 'fieldNeedsChoices' }]);
  return {
    label,
    choices: JSON.stringify(kind === 'choice' ? distinct : []),
    isForFamily: isForFamily ? 1 : 0,
  };
}

export async function changeField(
  tx: Transaction,
  actor: Actor,
  id: string,
  { version, ...change }: FieldChange,
): Promise<void> {
  const all = await readFields(tx.db, committee);
  const field = all.find((one) => one.id === id) ?? notFound();
  if (changedFields(field, change).length === 0) return;
  requireVersion(version, fieldVersion(field));
  const after = { ...field, ...change };
  await updateField(tx, id, checkedColumns(after, all));
  await tx.log(actor, 'register.fieldChanged', null, {
    before: field.label,
    label: after.label,
    seenBy: after.isForFamily ? 'family' : 'committee',
  });
  tx.markStale('register');
}

export async function addField(
  tx: Transaction,
  actor: Actor,
  { requestId, kind, ...input }: NewField,
): Promise<{ id: string }> {
  const id = idOfRequest(actor, requestId);
  const all = await readFields(tx.db, committee);
  if (all.some((field) => field.id === id)) {
    await changeField(tx, actor, id, input);
    return { id };
  }
  if (all.length >= MOST_FIELDS) throw new Problem(409, 'tooMany', { limit: MOST_FIELDS });
  await insertField(tx, {
    id,
    kind,
    ...checkedColumns({ id, kind, choices: [], isForFamily: false, ...input }, all),
  });
  await tx.log(actor, 'register.fieldAdded', null, { label: input.label });
  tx.markStale('register');
  return { id };
}

export async function removeField(tx: Transaction, actor: Actor, id: string): Promise<void> {
  const { label } = (await readFields(tx.db, committee)).find((field) => field.id === id) ?? notFound();
  await tx.log(actor, 'register.fieldDeleted', null, { label, count: await countValues(tx.db, id) });
  await deleteField(tx, id);
  tx.markStale('register');
}
