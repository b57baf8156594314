import { BEFORE } from '../../../shared/community/dues/choices.ts';
import type { ClassChange, Enrolment, NewClass } from '../../../shared/community/dues/contract.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { fold } from '../../../shared/platform/text.ts';
import { readToday } from '../../core/association/queries.ts';
import { requestKeyOf } from '../../core/payments/idempotency.ts';
import { setMemberClass } from '../../core/people/bulk.ts';
import { deleteRows, findRow, insertRow, updateRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid, notFound, Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { requireVersion } from '../../platform/versions.ts';
import {
  classFinder,
  type DuesClass,
  feeIn,
  firstYearWithFee,
  readClasses,
  versionOfClass,
} from './classes.ts';
import { readClassless, readIdsNaming } from './classless.ts';
import { readHolders } from './holders.ts';

async function readClass(db: Db, id: string): Promise<DuesClass> {
  return (await readClasses(db)).find((one) => one.id === id) ?? notFound();
}

async function requireFreeName(db: Db, name: string, ownId: string): Promise<void> {
  const namesake = classFinder(await readClasses(db))(name);
  if (namesake && namesake.id !== ownId) throw invalid([{ field: 'name', code: 'duesClassExists' }]);
}

async function logClass(
  tx: Transaction,
  admin: Actor,
  act: 'added' | 'changed',
  input: ClassChange,
  was = '',
): Promise<void> {
  const { name, term, per, votes, feePaise, fromYear } = input;
  const fee = { amount: formatRupees(feePaise), year: nameOfFinancialYear(fromYear) };
  await tx.log(admin, `dues.${act}`, null, { name, term, per, votes: String(votes), ...fee, was });
  tx.markStale('association');
}

export async function addClass(tx: Transaction, admin: Actor, input: NewClass): Promise<{ id: string }> {
  const { name, term, per, votes, feePaise, fromYear } = input;
  const id = requestKeyOf(admin, input) ?? newId();
  if (await findRow(tx.db, 'duesClasses', { id })) return { id };
  await requireFreeName(tx.db, name, id);
  await insertRow(tx.db, 'duesClasses', { id, name, term, per, votes: votes ? 1 : 0 });
  await insertRow(tx.db, 'duesFees', { classId: id, fromYear, feePaise });
  await logClass(tx, admin, 'added', input);
  return { id };
}

/** Earlier years keep their fee, even those before the first that was entered, unless they are corrected too. */
function feesAfter(
  before: DuesClass,
  { fromYear, feePaise, repricesEarlier }: ClassChange,
): DuesClass['fees'] {
  const firstYear = firstYearWithFee(before);
  const later = before.fees.filter((fee) => fee.fromYear > fromYear);
  if (repricesEarlier) return [{ fromYear: Math.min(firstYear, fromYear), feePaise }, ...later];
  if (fromYear >= firstYear && feeIn(before, fromYear) === feePaise) return before.fees;
  const earlier = before.fees.filter((fee) => fee.fromYear < fromYear);
  if (earlier.length === 0 && before.term === 'yearly' && feeIn(before, BEFORE) !== feePaise)
    earlier.push({ fromYear: BEFORE, feePaise: feeIn(before, BEFORE) });
  return [...earlier, { fromYear, feePaise }, ...later];
}

export async function changeClass(
  tx: Transaction,
  admin: Actor,
  id: string,
  input: ClassChange,
): Promise<void> {
  const before = await readClass(tx.db, id);
  const { name, term, per } = input;
  const columns = { name, term, per, votes: input.votes ? 1 : 0 } as const;
  const fees = feesAfter(before, input);
  if (versionOfClass({ id, ...columns, fees }) === versionOfClass(before)) return;
  requireVersion(input.version, versionOfClass(before));
  await requireFreeName(tx.db, name, id);
  const field = (['term', 'per'] as const).find((kind) => input[kind] !== before[kind]);
  if (field && (await findRow(tx.db, 'duesYears', { classId: id })))
    throw invalid([{ field, code: 'duesClassInUse' }]);

  if (name !== before.name) await setMemberClass(tx, await readIdsNaming(tx.db, before.name), name);
  await updateRows(tx.db, 'duesClasses', { id }, columns);
  await deleteRows(tx.db, 'duesFees', { classId: id });
  for (const fee of fees) await insertRow(tx.db, 'duesFees', { ...fee, classId: id });
  await logClass(
    tx,
    admin,
    'changed',
    input,
    `${before.name}, ${formatRupees(feeIn(before, input.fromYear))}`,
  );
}

/** Its members keep the name in the register. */
export async function deleteClass(tx: Transaction, admin: Actor, id: string): Promise<void> {
  const { name } = await readClass(tx.db, id);
  if (await findRow(tx.db, 'duesYears', { classId: id })) throw new Problem(409, 'duesClassInUse');
  await deleteRows(tx.db, 'duesClasses', { id });
  await tx.log(admin, 'dues.deleted', null, { name });
  tx.markStale('association');
}

async function readEnrolled(db: Db, { who, name = '' }: Enrolment): Promise<string[]> {
  const [classes, today] = [await readClasses(db), await readToday(db)];
  if (who !== 'named') return (await readClassless(db, today, await readHolders(db, classes, today)))[who];
  if (classes.some((one) => fold(one.name) === fold(name))) throw new Problem(409, 'duesClassExists');
  return readIdsNaming(db, name);
}

export async function enrol(tx: Transaction, admin: Actor, id: string, enrolment: Enrolment): Promise<void> {
  const { name } = await readClass(tx.db, id);
  const ids = await readEnrolled(tx.db, enrolment);
  if (ids.length === 0) return;
  await setMemberClass(tx, ids, name);
  await tx.log(admin, 'dues.enrolled', null, { name, count: ids.length });
  tx.markStale('association');
}
