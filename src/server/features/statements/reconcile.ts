import type { ShownCredit } from '../../../shared/contract/statements.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { claimVerdicts } from '../../../shared/rules/stages.ts';
import { fold, oneLine } from '../../../shared/rules/text.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { digestOf } from '../../platform/ids.ts';
import { runApart } from '../../platform/tasks/run-apart.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { approvePayment, readWaiting, requirePastDay } from '../payments/commands.ts';
import { leftOf, paymentsWith, type StoredCredit, unclaimedOf } from '../payments/credits.ts';
import type { Credit, Statement } from './read-statement.ts';
import type { run } from './statement-task.ts';

type Payment = Row<'payments'>;
type Verdict = (typeof claimVerdicts)[number];

const WAITING_SHOWN = 2000;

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
  const keys = keysOf(credit);
  const short = [...oneLine(narration)].slice(0, limits.shortText).join('');
  return {
    credit: JSON.stringify({ date, amountPaise, narration: short, keys } satisfies StoredCredit),
    creditKey: keys[Math.max(0, references.indexOf(reference ?? ''))] ?? null,
  };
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
    .limit(WAITING_SHOWN)
    .execute();
  const byReference = new Map(
    matches.flatMap((match) => match.credit.references.map((reference) => [reference, match])),
  );
  const claims = underReview.map((stored) => newlyPaid.get(stored.id) ?? stored);
  const unclaimed = await unclaimedOf(db, claims, [...newlyPaid.values()]);
  const waiting = claims.map((payment): Reconciliation['waiting'][number] => {
    const match = byReference.get(payment.reference ?? '');
    if (payment.creditKey)
      return { payment, verdict: unclaimed.get(payment.id) ? 'largerCredit' : 'matched', credit: null };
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

/** A credit that is more than its claims may have been meant for something else, so it is left for a look. */
export async function approveMatched(tx: Transaction, admin: Actor, ids: string[]): Promise<void> {
  const matched = await tx.db
    .selectFrom('payments')
    .selectAll()
    .where('id', 'in', ids)
    .where('status', '=', 'underReview')
    .where('creditKey', 'is not', null)
    .orderBy('createdAt')
    .execute();
  const unclaimed = await unclaimedOf(tx.db, matched);
  for (const { id } of matched) if (!unclaimed.get(id)) await approvePayment(tx, admin, id);
}
