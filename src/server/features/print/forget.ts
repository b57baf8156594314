import { discardFiles } from '../../platform/files/loose-files.ts';
import type { Services } from '../../platform/services.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { partKeysOf } from './booklet-files.ts';

/** One that is in the making finds its row gone, and stops. */
export async function removeBooklet(tx: Transaction, services: Services, id: string): Promise<boolean> {
  const booklet = await tx.db.deleteFrom('booklets').where('id', '=', id).returningAll().executeTakeFirst();
  if (!booklet) return false;
  await discardFiles(tx, services, partKeysOf(booklet));
  tx.announce('booklets');
  return true;
}

/** Removes every booklet that holds the profile. Call it before the profile's row is deleted. */
export async function forgetPrinted(
  tx: Transaction,
  services: Services,
  profileId: string,
  actor: Actor | null = null,
): Promise<void> {
  const entries = await tx.db
    .selectFrom('bookletEntries')
    .select('bookletId')
    .where('profileId', '=', profileId)
    .execute();
  for (const { bookletId } of entries) {
    await removeBooklet(tx, services, bookletId);
    // So that an admin can learn where it went.
    await tx.log(actor, 'print.bookletWithdrawn', null);
  }
}
