import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { Account } from '../accounts/tables.ts';
import type { Person } from '../people/tables.ts';
import type { Payment } from './tables.ts';

/** Someone in the register may have no account, and a donor from outside has neither id. */
export interface Payer {
  name: string;
  accountId: string | null;
  personId: string | null;
}

export function payerOfPerson({ id, name, accountId }: Pick<Person, 'id' | 'name' | 'accountId'>): Payer {
  return { name, accountId, personId: id };
}

export async function payerOfAccount(db: Db, { id, name }: Pick<Account, 'id' | 'name'>): Promise<Payer> {
  return { name, accountId: id, personId: (await findRow(db, 'people', { accountId: id }))?.id ?? null };
}

export function outsidePayer(name: string): Payer {
  return { name, accountId: null, personId: null };
}

/** The same for two payments only if one person made both. Those from outside count as one when they came together. */
export function payerKeyOf({ accountId, personId, originKey, id }: Payment): string {
  return accountId ?? personId ?? originKey ?? id;
}
