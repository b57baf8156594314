import { Problem } from '../../platform/http/problem.ts';
import { type Amount, parseAmount } from '../../platform/spreadsheets/amount.ts';
import { cellAt, excerpt, headingKey } from '../../platform/spreadsheets/cells.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import type { StatementColumns } from './statement-columns.ts';

export function unclearRow(line: number): Problem {
  return new Problem(400, 'statementRowUnclear', { line });
}

function amountAt(row: Row, column: number | undefined): Amount {
  const cell = cellAt(row, column);
  const amount = cell === '' ? { paise: 0, side: undefined } : parseAmount(cell);
  if (!amount) throw new Problem(400, 'statementAmountInvalid', { line: row.line, value: excerpt(cell) });
  return amount;
}

function sideOf(cell: string): Amount['side'] {
  const key = headingKey(cell);
  if (/^(c|cr|credit(ed)?|deposit|received|in|जमा|જમા)$/.test(key)) return 'credit';
  return /^(d|dr|db|debit(ed)?|withdrawal|sent|out|refund|reversal|chargeback|payout|settlement|नामे|ઉધાર)$/.test(
    key,
  )
    ? 'debit'
    : undefined;
}

const PAID_OUT = /^(?:paid|sent|refund(?:ed)?) to\b/i;

/** A merchant app lists payments with a status and no balance, and marks only what went out. */
export function isMerchantList({ statuses, balance }: StatementColumns): boolean {
  return statuses.length > 0 && balance === undefined;
}

/** What a transaction moved. The side is unknown only for an unsigned amount in a column of both kinds. */
export function moneyOf(row: Row, columns: StatementColumns): Amount {
  if (columns.credit === undefined) {
    const { paise, side: sign } = amountAt(row, columns.amount);
    const side = sign === 'debit' ? sign : (sideOf(cellAt(row, columns.side)) ?? sign);
    if (side || paise === 0) return { paise, side };
    if (isMerchantList(columns))
      return { paise, side: PAID_OUT.test(cellAt(row, columns.narration)) ? 'debit' : undefined };
    if (columns.side !== undefined) throw unclearRow(row.line);
    return { paise, side };
  }
  const debit = amountAt(row, columns.debit);
  const credit = amountAt(row, columns.credit);
  if (debit.paise > 0 && credit.paise > 0) throw unclearRow(row.line);
  if (columns.debit === undefined && sideOf(cellAt(row, columns.side)) === 'debit')
    return { ...credit, side: 'debit' };
  // A negative deposit is one that the bank took back.
  return credit.paise > 0
    ? { paise: credit.paise, side: credit.side ?? 'credit' }
    : { ...debit, side: 'debit' };
}

export function isNegativeWithdrawal(row: Row, { debit }: StatementColumns): boolean {
  const cell = cellAt(row, debit);
  return parseAmount(cell)?.side === 'debit' && !/dr/i.test(cell);
}

/** An overdrawn balance is negative. */
export function balanceOf(row: Row, { balance }: StatementColumns): number | undefined {
  const amount = parseAmount(cellAt(row, balance));
  if (!amount) return undefined;
  return amount.side === 'debit' ? -amount.paise : amount.paise;
}
