import { oneLine } from '../../../shared/rules/text.ts';
import { Problem } from '../../platform/http/problem.ts';
import { headingKey } from '../../platform/tables/cells.ts';
import type { Row } from '../../platform/tables/table.ts';

export interface StatementColumns {
  date: number;
  valueDate: number | undefined;
  narration: number;
  /** Every column in which a reference may stand, starting with the narration. */
  texts: number[];
  debit: number | undefined;
  credit: number | undefined;
  /** One column for both directions, which `side` or a sign tells apart. */
  amount: number | undefined;
  side: number | undefined;
  balance: number | undefined;
  width: number;
}

const TRANSACTION = '(?:transaction|trans|tran|txn|trn)?';
const MONEY = '(?:amount|amt)?(?:in)?(?:inr|rs|rupees)?';

const PATTERNS = Object.entries({
  date: `${TRANSACTION}(?:date|dt)(?:and)?(?:time)?|dateoftransaction|दिनांक|तारीख|तिथि|તારીખ`,
  postingDate: `${TRANSACTION}(?:post|posted|posting|entry|booking)(?:date|dt)`,
  valueDate: 'val(?:ue)?(?:date|dat|dt)',
  narration: `${TRANSACTION}(?:narration|narrative|description|particulars?|details?)|accountdescription|विवरण|तपशील|વિગત`,
  remarks: `${TRANSACTION}remarks?`,
  reference: `(?=.*(?:ref|chq|cheque|utr|rrn|instrument))(?:${TRANSACTION}(?:reference|ref|chq|cheque|check|utr|rrn|upi|instrument|number|num|no|id|or))+`,
  debit: `(?:amount)?(?:debits?|withdrawals?|withdrawl|dr|paidout|moneyout|नामे|निकासी|ઉધાર)(?:dr)?${MONEY}`,
  credit: `(?:amount)?(?:credits?|deposits?|cr|paidin|moneyin|जमा|જમા)(?:cr)?${MONEY}`,
  amount: `${TRANSACTION}(?:amount|amt|राशि|रक्कम|રકમ)${MONEY}(?:drcr|crdr)?`,
  side: `drcr|crdr|debitcredit|creditdebit|${TRANSACTION}type`,
  balance: `(?:closing|running|available)?(?:balance|bal|शेष|शिल्लक|બાકી)${MONEY}`,
}).map(([kind, pattern]) => ({ kind, pattern: new RegExp(`^(?:${pattern})$`) }));

function lookUp(text: string): string | undefined {
  const key = headingKey(text);
  return PATTERNS.find(({ pattern }) => pattern.test(key))?.kind;
}

function kindOf(cell: string): string | undefined {
  if (cell.length > 60) return undefined;
  // A heading may carry a hint in brackets, or its Hindi beside it.
  return lookUp(cell) ?? lookUp(cell.replace(/\(.*\)|[^ -~]/gs, ''));
}

export function isStatementHeading(cell: string): boolean {
  return kindOf(cell) !== undefined;
}

/** The columns that a row names, if it is a header. */
export function columnsOf({ cells }: Row): StatementColumns | undefined {
  // Nearly every row is a transaction, and no heading starts with a number.
  if (cells.some((cell) => /^\s*\d/.test(cell))) return undefined;
  const kinds = cells.map(kindOf);
  const all = (kind: string): number[] => kinds.flatMap((found, column) => (found === kind ? [column] : []));
  const [valueDate] = all('valueDate');
  const date = all('date')[0] ?? all('postingDate')[0] ?? valueDate;
  const texts = [...all('narration'), ...all('remarks'), ...all('reference')];
  const [narration] = texts;
  const [credit, secondCredit] = all('credit');
  const [amount, secondAmount] = credit === undefined ? all('amount') : [];
  const money = credit ?? amount;
  if (date === undefined || narration === undefined || money === undefined) return undefined;

  const rival = secondCredit ?? secondAmount;
  if (rival !== undefined) {
    const values = { first: oneLine(cells[money] ?? ''), second: oneLine(cells[rival] ?? '') };
    throw new Problem(400, 'statementColumnsAlike', values);
  }
  const [balance] = all('balance');
  // Kotak has a second "Dr / Cr", for the balance.
  const sides = all('side').filter((column) => column - 1 !== balance || /type/i.test(cells[column] ?? ''));
  const side = sides.find((column) => !/type/i.test(cells[column] ?? '')) ?? sides[0];
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  return { date, valueDate, narration, texts, debit: all('debit')[0], credit, amount, side, balance, width };
}
