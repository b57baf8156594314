import type { ShownCredit } from '../../../shared/contract/statements.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { claimVerdicts, PaymentStatus } from '../../../shared/rules/stages.ts';
import { fold, oneLine } from '../../../shared/rules/text.ts';
import { batchesOf } from '../../platform/batches.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import { runApart } from '../../platform/tasks/run-apart.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { approvePayment, readWaiting, requirePastDay } from '../payments/commands.ts';
import type { Credit, Statement } from './read-statement.ts';
import type { run } from './statement-task.ts';

type Payment = Row<'payments'>;
type Verdict = (typeof claimVerdicts)[number];

/** The states in which a payment uses up its part of a credit. */
const USING: PaymentStatus[] = ['underReview', 'approved', 'refunded'];
const LOOKUP_BATCH = 2000;

export function readStatementApart(content: Buffer): Promise<Statement> {
  return runApart<typeof run>('features/statements/statement-task', content, {
    megabytes: 768,
    seconds: 120,
  });
}

/** A credit has a key for each reference, since two exports of one statement may hold different ones. */
function keysOf({ date, amountPaise, narration, references }: ShownCredit): string[] {
  const marks = references.length > 0 ? references : [fold(narration).replace(/\s/g, '')];
  return marks.map((mark) => digestOf(`${date} ${amountPaise} ${mark}`).slice(0, 32));
}

async function paymentsWith(db: Db, column: 'reference' | 'creditKey', values: string[]): Promise<Payment[]> {
  const found: Payment[] = [];
  for (const batch of batchesOf([...new Set(values)], LOOKUP_BATCH)) {
    found.push(
      ...(await db
        .selectFrom('payments')
        .selectAll()
        .where(column, 'in', batch)
        .where('status', 'in', USING)
        .execute()),
    );
  }
  return found;
}

function groupBy<Item>(items: Item[], keys: (item: Item) => (string | null)[]): Map<string | null, Item[]> {
  const groups = new Map<string | null, Item[]>();
  for (const item of items) for (const key of keys(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}

interface Match {
  credit: Credit;
  /** Those that it pays, from this statement or an earlier one. */
  payments: Payment[];
  leftPaise: number;
}

export interface Reconciliation {
  matches: Match[];
  /** Those that this statement pays for the first time, with their new `credit` and `creditKey`. */
  newlyPaid: Payment[];
  waiting: { payment: Payment; verdict: Verdict; credit: Credit | null }[];
}

function creditColumns(credit: ShownCredit, reference: string | null): Pick<Payment, 'credit' | 'creditKey'> {
  const { date, amountPaise, narration, references } = credit;
  return {
    credit: JSON.stringify({
      date,
      amountPaise,
      narration: [...oneLine(narration)].slice(0, limits.shortText).join(''),
    }),
    creditKey: keysOf(credit)[Math.max(0, references.indexOf(reference ?? ''))] ?? null,
  };
}

function leftOf(credit: ShownCredit, payments: Payment[]): number {
  return payments.reduce((left, { amountPaise }) => left - amountPaise, credit.amountPaise);
}

/** A credit pays claims up to its amount: first those already approved by eye, then the oldest. It writes nothing. */
export async function reconcile(db: Db, { credits, debitReferences }: Statement): Promise<Reconciliation> {
  const keys = credits.map(keysOf);
  const paidBy = groupBy(await paymentsWith(db, 'creditKey', keys.flat()), ({ creditKey }) => [creditKey]);
  const claimed = await paymentsWith(
    db,
    'reference',
    credits.flatMap(({ references }) => references),
  );
  const unpaid = groupBy(
    claimed.filter(({ creditKey, method }) => !creditKey && method === 'upi'),
    ({ reference }) => [reference],
  );
  const turnOf = ({ status, createdAt }: Payment): string =>
    `${Number(status === 'underReview')}${createdAt}`;

  const newlyPaid = new Map<string, Payment>();
  const matches = credits.map((credit, index): Match => {
    const payments = (keys[index] ?? []).flatMap((key) => paidBy.get(key) ?? []);
    const claims = credit.references.flatMap((reference) => unpaid.get(reference) ?? []);
    for (const claim of claims.sort((one, other) => turnOf(one).localeCompare(turnOf(other)))) {
      if (newlyPaid.has(claim.id) || claim.amountPaise > leftOf(credit, payments)) continue;
      const paid = { ...claim, ...creditColumns(credit, claim.reference) };
      payments.push(paid);
      newlyPaid.set(paid.id, paid);
      paidBy.set(paid.creditKey, [...(paidBy.get(paid.creditKey) ?? []), paid]);
    }
    return { credit, payments, leftPaise: leftOf(credit, payments) };
  });

  const debits = new Set(debitReferences);
  const underReview = await db
    .selectFrom('payments')
    .selectAll()
    .where('status', '=', 'underReview')
    .orderBy('createdAt')
    .limit(LOOKUP_BATCH)
    .execute();
  const byReference = new Map(
    matches.flatMap((match) => match.credit.references.map((reference) => [reference, match])),
  );
  const waiting = underReview.map((stored): Reconciliation['waiting'][number] => {
    const payment = newlyPaid.get(stored.id) ?? stored;
    const match = byReference.get(payment.reference ?? '');
    if (payment.creditKey) return { payment, verdict: 'matched', credit: null };
    if (match)
      return {
        payment,
        verdict: match.payments.length > 0 ? 'referenceReused' : 'wrongAmount',
        credit: match.credit,
      };
    if (!payment.reference) return { payment, verdict: 'noReference', credit: null };
    return { payment, verdict: debits.has(payment.reference) ? 'onlyDebit' : 'noCredit', credit: null };
  });
  return { matches, newlyPaid: [...newlyPaid.values()], waiting };
}

/** Records the matches, and nothing of the other credits: a statement holds other people's affairs. */
export async function recordMatches(
  tx: Transaction,
  admin: Actor | null,
  statement: Statement,
): Promise<Reconciliation> {
  const found = await reconcile(tx.db, statement);
  for (const { id, credit, creditKey } of found.newlyPaid) {
    await tx.db.updateTable('payments').set({ credit, creditKey }).where('id', '=', id).execute();
  }
  if (found.newlyPaid.length > 0)
    await tx.log(admin, 'statement.read', null, {
      credits: statement.credits.length,
      matched: found.newlyPaid.length,
    });
  tx.announce('payments');
  return found;
}

export async function attachCredit(
  tx: Transaction,
  admin: Actor,
  id: string,
  credit: ShownCredit,
): Promise<void> {
  const payment = await readWaiting(tx.db, id);
  await requirePastDay(tx.db, 'date', credit.date);
  const others = (await paymentsWith(tx.db, 'creditKey', keysOf(credit))).filter((other) => other.id !== id);
  const left = leftOf(credit, others);
  if (left < payment.amountPaise)
    throw new Problem(409, 'creditTooSmall', { amount: formatRupees(Math.max(0, left)) });
  await tx.db
    .updateTable('payments')
    .set(creditColumns(credit, payment.reference))
    .where('id', '=', id)
    .execute();
  await tx.log(
    admin,
    'statement.attached',
    { id: payment.accountId, name: payment.payerName },
    { amount: formatRupees(credit.amountPaise) },
  );
  tx.announce('payments');
}

export async function approveMatched(tx: Transaction, admin: Actor, ids: string[]): Promise<void> {
  const matched = await tx.db
    .selectFrom('payments')
    .select('id')
    .where('id', 'in', ids)
    .where('status', '=', 'underReview')
    .where('creditKey', 'is not', null)
    .orderBy('createdAt')
    .execute();
  for (const { id } of matched) await approvePayment(tx, admin, id);
}
