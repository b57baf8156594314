import type { Config } from '../../config.ts';
import { withServices } from '../../platform/tasks/with-services.ts';
import type { Actor } from '../../platform/transaction.ts';
import { undoImport } from './apply.ts';

export function run({
  config,
  admin,
  id,
}: {
  config: Config;
  admin: Actor;
  id: string;
}): ReturnType<typeof undoImport> {
  return withServices(config, ({ write, database }) =>
    write((tx) => {
      tx.afterCommit(database.scrub);
      return undoImport(tx, admin, id);
    }, 'long'),
  );
}
