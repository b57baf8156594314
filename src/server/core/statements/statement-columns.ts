import { type PickedColumns, statementFields } from '../../../shared/core/statements/statement-layout.ts';
import { oneLine } from '../../../shared/platform/text.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import { excerpt, headingKey } from '../../platform/spreadsheets/cells.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';

/** `amount` is one column for both directions, which `side` or a sign tells apart. */
export interface StatementColumns extends Omit<PickedColumns, 'reference' | 'status'> {
  date: number;
  valueDate?: number | undefined;
  narration: number;
  /** Every column in which a reference may stand, starting with the narration. */
  texts: number[];
  statuses: number[];
  headings: string[];
}

/** The columns that were picked by hand, by the `layoutKeyOf` their headings. */
export type Layouts = Record<string, PickedColumns>;

const TRANSACTION = '(?:transaction|trans|tran|txn|trn)?';
const MONEY = '(?:amount|amt)?(?:in)?(?:inr|rs|rupees)?';

const PATTERNS = Object.entries({
  date: `${TRANSACTION}(?:date|dt)(?:and)?(?:time)?|dateoftransaction|दिनांक|तारीख|तिथि|તારીખ`,
  postingDate: `${TRANSACTION}(?:post|posted|posting|entry|booking)(?:date|dt)|creat(?:ion|ed)(?:date|time|at|on)|paymentdate|transactiontime`,
  valueDate: 'val(?:ue)?(?:date|dat|dt)',
  narration: `${TRANSACTION}(?:narration|narrative|description|particulars?|details?)|accountdescription|विवरण|तपशील|વિગત`,
  remarks: `${TRANSACTION}remarks?`,
  party: 'payerreceiver|(?:payer|sender|customer)(?:name)?|receivedfrom',
  transactionId: '(?:upi|bank)?(?:transaction|txn)id',
  status: `(?:${TRANSACTION}|payment|settlement|refund|upi|bank|transfer|order|credit|current|final)(?:status|state|result)(?:description|desc|message)?|स्थिति|स्थिती|સ્થિતિ`,
  reference: `(?=.*(?:ref|chq|cheque|utr|rrn|instrument))(?:${TRANSACTION}(?:reference|ref|chq|cheque|check|utr|rrn|upi|instrument|bank|number|num|no|id|or))+`,
  debit: `(?:amount)?(?:debits?|withdrawals?|withdrawl|dr|paidout|moneyout|नामे|निकासी|ઉધાર)(?:dr)?${MONEY}`,
  credit: `(?:amount)?(?:credits?|deposits?|cr|paidin|moneyin|जमा|જમા)(?:cr)?${MONEY}`,
  amount: `${TRANSACTION}(?:amount|amt|राशि|रक्कम|રકમ)${MONEY}(?:drcr|crdr)?|(?:withdrawals?(?:dr)?|debitdr)(?:deposits?(?:cr)?|creditcr)${MONEY}|(?:deposits?(?:cr)?|creditcr)(?:withdrawals?(?:dr)?|debitdr)${MONEY}`,
  side: `drcr|crdr|debitcredit|creditdebit|${TRANSACTION}type`,
  balance: `(?:closing|running|available)?(?:balance|bal|शेष|शिल्लक|બાકી)${MONEY}`,
}).map(([kind, pattern]) => ({ kind, pattern: new RegExp(`^(?:${pattern})$`) }));

function knownKindOf(text: string): string | undefined {
  const key = headingKey(text);
  return PATTERNS.find(({ pattern }) => pattern.test(key))?.kind;
}

function kindOf(cell: string): string | undefined {
  if (cell.length > 60) return undefined;
  // A heading may carry a hint in brackets, or its Hindi beside it.
  return knownKindOf(cell) ?? knownKindOf(cell.replace(/\(.*\)|[^ -~]/gs, ''));
}

export function isStatementHeading(cell: string): boolean {
  return kindOf(cell) !== undefined;
}

export function headingsOf(cells: string[]): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1).map(excerpt);
}

export function layoutKeyOf(headings: string[]): string {
  return digestOf(headings.map(headingKey).join()).slice(0, 32);
}

/** What the picker begins with: the headings that are known by name. */
export function suggestColumns(headings: string[]): PickedColumns {
  const kinds = headings.map(kindOf);
  const known = statementFields.filter(
    (field) => kinds.includes(field) && !(field === 'amount' && kinds.includes('credit')),
  );
  return Object.fromEntries(known.map((field) => [field, kinds.indexOf(field)]));
}

export function ignoredHeadings(columns: StatementColumns): string[] {
  const { date, texts, debit, credit, amount, side, balance, statuses, headings } = columns;
  const used = [date, ...texts, debit, credit, amount, balance, ...statuses];
  if (credit === undefined || debit === undefined) used.push(side);
  return headings.filter((heading, column) => heading !== '' && !used.includes(column));
}

function pickedColumns(headings: string[], picked: PickedColumns): StatementColumns {
  const { date = 0, narration = 0, reference, status } = picked;
  const texts = reference === undefined ? [narration] : [narration, reference];
  const statuses = status === undefined ? [] : [status];
  return { ...picked, date, narration, texts, statuses, headings };
}

/** The columns that a row names, if it is a header. Those picked by hand win over the known names. */
export function columnsOf({ cells }: Row, layouts: Layouts): StatementColumns | undefined {
  // Nearly every row is a transaction, and no heading is a number or a date.
  if (cells.some((cell) => /^\s*\d(?!(?:st|nd|rd|th|\.) ?\p{L}{4})/u.test(cell))) return undefined;
  const headings = headingsOf(cells);
  const picked = layouts[layoutKeyOf(headings)];
  if (picked) return pickedColumns(headings, picked);
  const kinds = cells.map(kindOf);
  const all = (kind: string): number[] => kinds.flatMap((found, column) => (found === kind ? [column] : []));
  const [valueDate] = all('valueDate');
  const date = all('date')[0] ?? all('postingDate')[0] ?? valueDate;
  const texts = ['narration', 'party', 'remarks', 'reference', 'transactionId'].flatMap(all);
  const [narration] = texts;
  const [credit, secondCredit] = all('credit');
  const [amount, secondAmount] = credit === undefined ? all('amount') : [];
  const money = credit ?? amount;
  if (date === undefined || narration === undefined || money === undefined) return undefined;

  const secondMoney = secondCredit ?? secondAmount;
  if (secondMoney !== undefined) {
    const values = { first: oneLine(cells[money] ?? ''), second: oneLine(cells[secondMoney] ?? '') };
    throw new Problem(400, 'statementColumnsAlike', values);
  }
  const [balance] = all('balance');
  // Kotak has a second "Dr / Cr", for the balance.
  const sides = all('side').filter((column) => column - 1 !== balance || /type/i.test(cells[column] ?? ''));
  const side = sides.find((column) => !/type/i.test(cells[column] ?? '')) ?? sides[0];
  const [debit] = all('debit');
  const statuses = all('status');
  return { date, valueDate, narration, texts, debit, credit, amount, side, balance, statuses, headings };
}
