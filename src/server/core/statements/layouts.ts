import type { StatementLayout } from '../../../shared/core/statements/contract.ts';
import { statementFields } from '../../../shared/core/statements/statement-layout.ts';
import type { Db } from '../../platform/db/tables.ts';
import { type FieldError, invalid } from '../../platform/http/problem.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { type Layouts, layoutKeyOf } from './statement-columns.ts';

export async function readLayouts(db: Db): Promise<Layouts> {
  const stored = await db.selectFrom('statementLayouts').selectAll().execute();
  return Object.fromEntries(stored.map(({ headingsKey, columns }) => [headingsKey, JSON.parse(columns)]));
}

function errorsOf({ headings, columns }: StatementLayout): FieldError[] {
  return statementFields.flatMap((name, index): FieldError[] => {
    const [field, column] = [`columns.${name}`, columns[name]];
    if (column === undefined) {
      if (name === 'date' || name === 'narration') return [{ field, code: 'choiceRequired' }];
      return name === 'credit' && columns.amount === undefined
        ? [{ field, code: 'moneyColumnRequired' }]
        : [];
    }
    if (column >= headings.length) return [{ field, code: 'valueInvalid' }];
    if (name === 'amount' && columns.credit !== undefined) return [{ field, code: 'moneyColumnRequired' }];
    const isTaken = statementFields.slice(0, index).some((other) => columns[other] === column);
    return isTaken ? [{ field, code: 'columnPickedTwice' }] : [];
  });
}

/** Every later statement with these headings is read by these columns. */
export async function saveLayout(tx: Transaction, admin: Actor, layout: StatementLayout): Promise<void> {
  const errors = errorsOf(layout);
  if (errors.length > 0) throw invalid(errors);
  const columns = JSON.stringify(layout.columns);
  await tx.db
    .insertInto('statementLayouts')
    .values({ headingsKey: layoutKeyOf(layout.headings), columns })
    .onConflict((conflict) => conflict.column('headingsKey').doUpdateSet({ columns }))
    .execute();
  const heading = layout.headings[layout.columns.credit ?? layout.columns.amount ?? 0] ?? '';
  await tx.log(admin, 'statement.columnsPicked', null, { heading });
}
