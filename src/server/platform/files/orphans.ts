import type { Services } from '../services.ts';
import type { Transaction } from '../transaction.ts';

/**
 * Notes files that are about to gain or lose their row, so that the sweep can finish what a crash interrupts.
 * The sweep looks at no other file: the store may hold those of another database, such as a test restore's.
 */
async function markPossibleOrphans(tx: Transaction, keys: string[]): Promise<void> {
  for (const key of keys) {
    await tx.db
      .insertInto('looseFiles')
      .values({ key, since: tx.now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Call this before the write that names the files, so that no row is ever without its file. */
export async function storeFiles(
  { write, files }: Services,
  contents: [key: string, content: Buffer][],
): Promise<void> {
  const keys = contents.map(([key]) => key);
  await write((tx) => markPossibleOrphans(tx, keys));
  for (const [key, content] of contents) await files.put(key, content);
}

/** Call this in the write that deletes the last row naming the files. They go once it has committed. */
export async function discardFiles(tx: Transaction, keys: string[]): Promise<void> {
  await markPossibleOrphans(tx, keys);
  tx.afterCommit(async () => {
    for (const key of keys) await tx.files.remove(key);
  });
}
