import { readPayment } from '../../core/payments/commands.ts';
import type { Bill, Paying } from '../../core/payments/handlers.ts';
import type { Payment } from '../../core/payments/tables.ts';
import type { Db } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { isOfHolders } from './covers.ts';
import { lifeClassesFor, type Position, priceOf, readPosition } from './offers.ts';
import type { Standing } from './standing.ts';
import { type Cover, insertSubject, parseSubject, subjectOf } from './subject.ts';

/** The approved payments that cover any of it, for each year that they cover. */
function readPaidBy(
  db: Db,
  { holderId, years, lifeClassId }: Cover,
): Promise<(Pick<Payment, 'personId' | 'method'> & { year: number; isLife: 0 | 1 })[]> {
  return db
    .selectFrom('duesYears')
    .innerJoin('payments', 'payments.subjectId', 'duesYears.subjectId')
    .select(['payments.personId', 'method', 'year', 'isLife'])
    .where(isOfHolders([holderId]))
    .where('status', '=', 'approved')
    .execute()
    .then((rows) => rows.filter(({ year, isLife }) => (isLife ? lifeClassId : years.includes(year))));
}

/** What a relative has paid meanwhile is still taken, since the money has been sent. The treasurer is shown both. */
async function isPayable(
  db: Db,
  position: Position,
  standing: Standing,
  cover: Cover,
  payerId: string | null,
): Promise<boolean> {
  const paidBy = await readPaidBy(db, cover);
  if (paidBy.some(({ personId, method }) => personId === payerId || method === 'waiver')) return false;
  const { years, lifeClassId } = cover;
  if (standing.status === 'life' && !paidBy.some(({ isLife }) => isLife)) return false;
  if (lifeClassId && !lifeClassesFor(position, standing).some(({ id }) => id === lifeClassId)) return false;
  const isKnown = (year: number): boolean =>
    standing.owedYears.includes(year) ||
    (year === position.thisYear + 1 && year > (standing.rollYear ?? 0)) ||
    paidBy.some((paid) => paid.year === year);
  return years.every(isKnown) && priceOf(position, standing, cover) > 0;
}

/** The claim that this payment would repeat. A relative's transfer is other money, so it stays beside this one. */
async function findClaim(
  db: Db,
  { claims }: Position,
  cover: Cover,
  { asker, payer }: Paying,
): Promise<Payment | undefined> {
  const overlaps = ({ holderId, years, lifeClassId }: Cover): boolean =>
    holderId === cover.holderId &&
    (years.some((year) => cover.years.includes(year)) || !!(lifeClassId && cover.lifeClassId));
  for (const claim of claims.filter(overlaps)) {
    const payment = await readPayment(db, claim.paymentId);
    const isOwn = payment.personId === payer.personId;
    const isReplaced = subjectOf(claim) === subjectOf(cover) && (isOwn || !payment.reference);
    if (asker === 'payer' ? isOwn : isReplaced) return payment;
  }
  return undefined;
}

export async function bill(tx: Transaction, paying: Paying): Promise<Bill> {
  const { personId } = paying.payer;
  const cover = parseSubject(paying.choice.subject);
  const position = await readPosition(tx.db, personId);
  const standing = position?.standings.find(({ holderId }) => holderId === cover.holderId);
  if (!position || !standing || !(await isPayable(tx.db, position, standing, cover, personId)))
    throw new Problem(409, 'duesNotOwed');
  const claim = await findClaim(tx.db, position, cover, paying);
  const subjectId = claim?.subjectId ?? (await insertSubject(tx, standing, cover, position.thisYear));
  return { subjectId, claim, owedPaise: priceOf(position, standing, cover) };
}
