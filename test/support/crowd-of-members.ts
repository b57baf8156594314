import { batchesOf } from '../../src/server/platform/batches.ts';
import { newId } from '../../src/server/platform/ids.ts';

/** Puts invented members straight into the table of accounts, and gives their addresses. */
export async function addMembers({ write }, count) {
  const names = Array.from({ length: count }, (_, index) => `reader${index}`);
  await write(async ({ db, now }) => {
    for (const batch of batchesOf(names, 500)) {
      const accounts = batch.map((name) => ({
        ...{ id: newId(), status: 'member', roles: '', phone: '', createdAt: now },
        ...{ name, username: name, searchKey: name, email: `${name}@example.org` },
      }));
      await db.insertInto('accounts').values(accounts).execute();
    }
  });
  return names.map((name) => `${name}@example.org`);
}
