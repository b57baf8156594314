import { sql } from 'kysely';
import { fold } from '../../../shared/platform/text.ts';
import type { Schema } from '../../platform/db/migrations/schema-builder.ts';

/** Lets a search for "fee", in any of the languages, find the changes that were logged as "Amount". */
export async function changeMessages({ db }: Schema): Promise<void> {
  await db
    .updateTable('logEntries')
    .set({ searchKey: sql`${`${fold('fee फ़ीस फी ફી')} `} || "searchKey"` })
    .where('code', '=', 'association.changed')
    .where('values', 'like', '%settings.fee%')
    .execute();
}

/** The purge, Download My Data and the erasure of a profile would each read the whole log. */
export async function indexEntries({ index }: Schema): Promise<void> {
  await index('logEntries', 'createdAt', ['createdAt']);
  await index('logEntries', 'actor', ['actorId']);
  await index('logEntries', 'code', ['code', 'accountId']);
}
