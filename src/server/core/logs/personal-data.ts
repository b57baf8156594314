import { wordLogEntry } from '../../platform/log-entry.ts';
import type { Services } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readTranslator } from '../association/queries.ts';

/** An entry about someone else is theirs, so it is given as its code alone. */
export async function personalData({ db }: Services, account: Account): Promise<object> {
  const translator = await readTranslator(db, account);
  const entries = db.selectFrom('logEntries').orderBy('id');
  const about = await entries.selectAll().where('accountId', '=', account.id).execute();
  return {
    log: about.map((entry) => ({ at: entry.createdAt, information: wordLogEntry(translator, entry) })),
    otherActs: await entries
      .select(['createdAt as at', 'code'])
      .where('actorId', '=', account.id)
      .where('accountId', 'is distinct from', account.id)
      .execute(),
  };
}
