import {
  type BookletDesign,
  bookletDesign,
  type DesignEdit,
} from '../../../shared/matrimony/booklet/design-contract.ts';
import { changedFields } from '../../../shared/platform/changes.ts';
import { shorten } from '../../../shared/platform/text.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type LogLine, type LogValue, logLines } from '../../platform/log-entry.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion, versionOf } from '../../platform/versions.ts';

export const plainDesign: BookletDesign = bookletDesign.parse({});

export async function readDesign(db: Db): Promise<BookletDesign> {
  const kept = await findRow(db, 'bookletDesign', { id: 1 });
  return { ...plainDesign, ...JSON.parse(kept?.design ?? '{}') };
}

function labelOf(field: keyof BookletDesign): LogLine['label'] {
  if (field === 'title') return 'common.title';
  return field === 'photos' || field === 'contacts' ? `print.booklet.${field}` : `print.design.${field}`;
}

/** Of a list the log gives the length, and of a long text the beginning. */
function logValueOf(design: BookletDesign, field: keyof BookletDesign): LogValue {
  if (field === 'order') return { key: `print.design.orders.${design.order}` };
  if (field === 'first') return { key: `pdf.booklet.${design.first}` };
  const value = design[field];
  if (typeof value === 'boolean') return { key: value ? 'logs.on' : 'logs.off' };
  return Array.isArray(value) ? String(value.length) : shorten(value, 200);
}

export async function saveDesign(
  tx: Transaction,
  admin: Actor,
  { version, ...design }: DesignEdit,
): Promise<void> {
  const before = await readDesign(tx.db);
  const changed = changedFields(before, design);
  if (changed.length === 0) return;
  requireVersion(version, versionOf(before));
  const row = { id: 1, design: JSON.stringify(design) };
  await tx.db
    .insertInto('bookletDesign')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  const lines = changed.map(
    (field): LogLine => ({
      label: labelOf(field),
      from: logValueOf(before, field),
      value: logValueOf(design, field),
    }),
  );
  await tx.log(admin, 'print.designChanged', null, logLines(...lines));
  tx.markStale('booklets');
}
