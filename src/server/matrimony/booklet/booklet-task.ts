import type { Updateable } from 'kysely';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { readLetterhead } from '../../core/association/letterhead.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { discardFiles, storeFiles } from '../../platform/files/orphans.ts';
import type { Services } from '../../platform/services.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { printPhoto } from '../biodata/print-photo.ts';
import { detailsOf } from '../profiles/details.ts';
import type { Entry } from './booklet-entry.ts';
import { bookletPdf } from './booklet-pdf.ts';
import { partKey } from './files.ts';
import { printableProfilesIn } from './queries.ts';

interface Order {
  config: Config;
  id: string;
  title: string;
  language: Language;
  photos: boolean;
  contacts: boolean;
}

const PART_BYTES = 2 ** 21;
const REPORT_EVERY = 1000;

async function readEntries(services: Services, { id, photos, contacts }: Order): Promise<Entry[]> {
  const rows = await printableProfilesIn(services.db, id)
    .select(['profiles.id', 'number', 'details', 'photoAt', 'contactsAt'])
    .orderBy('nameKey')
    .orderBy('number')
    .execute();
  return rows.map((row) => ({
    number: row.number ?? 0,
    // The long answers are not printed, and would be most of the memory.
    details: { ...detailsOf(row), aboutMe: '', expectations: '', fathersAddress: '' },
    hasContacts: contacts && row.contactsAt !== null,
    readPhoto: photos ? async () => (row.photoAt ? printPhoto(services, row.id) : undefined) : undefined,
  }));
}

async function make(services: Services, order: Order): Promise<void> {
  const { id, title } = order;
  const unstored: Buffer[] = [];
  let [parts, bytes, storedBytes, reportedAt] = [0, 0, 0, 0];

  /** False once the booklet has been stopped or withdrawn. */
  async function report(changes: Updateable<Tables['booklets']>, withPart: boolean): Promise<boolean> {
    const keys = withPart ? [partKey(id, parts++)] : [];
    for (const key of keys) await storeFiles(services, [[key, Buffer.concat(unstored.splice(0))]]);
    if (withPart) storedBytes = bytes;
    reportedAt = Date.now();
    return services.write(async (tx) => {
      const isWanted = await tx.db
        .updateTable('booklets')
        .set({ ...changes, parts, bytes, touchedAt: tx.now })
        .where((eb) => eb.and({ id, status: 'making' }))
        .returning('id')
        .executeTakeFirst();
      if (!isWanted) await discardFiles(tx, keys);
      return isWanted !== undefined;
    });
  }

  const [letterhead, entries] = [await readLetterhead(services), await readEntries(services, order)];
  const pages = bookletPdf(translatorOf(order.language), letterhead, title, entries);
  for await (const { content, done } of pages) {
    unstored.push(content);
    bytes += content.length;
    const isPartFull = bytes - storedBytes >= PART_BYTES;
    const isDue = isPartFull || Date.now() - reportedAt >= REPORT_EVERY;
    if (isDue && !(await report({ done }, isPartFull))) return;
  }
  await report({ status: 'ready', done: entries.length }, unstored.length > 0);
}

export function run(order: Order, withServices: WithServices): Promise<void> {
  return withServices(order.config, (services) => make(services, order));
}
