import type { Account, Row } from '../../platform/db/tables.ts';
import { newId } from '../../platform/ids.ts';
import type { Transaction } from '../../platform/transaction.ts';

/** Keeps, for the retention period, who was behind something that is being erased. Gives the record's id. */
export async function sealRecord(
  tx: Transaction,
  account: Account,
  record: Pick<Row<'sealedRecords'>, 'kind' | 'ip' | 'createdAt'> & { profileNumber?: number | null },
  consents: object,
): Promise<string> {
  const id = newId();
  const { id: accountId, name, username, phone } = account;
  const email = account.email ?? account.rollEmail;
  // The hash lets a removed person be told 'Account Deleted', and nobody else.
  const passwordHash = record.kind === 'accountRemoved' ? account.passwordHash : null;
  await tx.db
    .insertInto('sealedRecords')
    .values({
      ...record,
      id,
      accountId,
      name,
      username,
      email,
      phone,
      passwordHash,
      consents: JSON.stringify(consents),
      sealedAt: tx.now,
    })
    .execute();
  return id;
}
