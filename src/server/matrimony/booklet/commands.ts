import type { BookletOrder } from '../../../shared/matrimony/booklet/contract.ts';
import type { BookletDesign } from '../../../shared/matrimony/booklet/design-contract.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readToday } from '../../core/association/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import { type LogLine, logLines } from '../../platform/log-entry.ts';
import { tidyPdfs, watchMaking } from '../../platform/pdf/serve-pdfs.ts';
import { newPdf, titleLine } from '../../platform/pdf/stored-pdf.ts';
import type { Services } from '../../platform/services.ts';
import { runTask } from '../../platform/tasks/run-task.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import type { run } from './booklet-task.ts';
import { plainDesign, readDesign } from './design.ts';
import { countForBooklet, matchesFilters, printableProfiles } from './queries.ts';
import { booklets } from './removal.ts';

/** Its profiles are stored at once, so that a withdrawal of consent finds even an unfinished booklet. */
async function addBooklet(
  tx: Transaction,
  admin: Actor,
  design: BookletDesign,
  order: BookletOrder,
): Promise<Row<'booklets'>> {
  if (await findRow(tx.db, 'booklets', { status: 'making' })) throw new Problem(409, 'bookletInMaking');
  const { profiles: total, limit } = await countForBooklet(tx.db, order);
  if (total === 0) throw new Problem(409, 'bookletEmpty');
  if (total > limit) throw new Problem(409, 'bookletTooLarge', { limit });

  const booklet = newPdf(tx, newId(), design.title, total);
  const entries = printableProfiles(tx.db)
    .select((eb) => [eb.cast(eb.val(booklet.id), 'text').as('bookletId'), 'profiles.id'])
    .where(matchesFilters(order, await readToday(tx.db)));
  await tx.db.insertInto('booklets').values(booklet).execute();
  await tx.db.insertInto('bookletEntries').columns(['bookletId', 'profileId']).expression(entries).execute();
  const contents = (['photos', 'contacts'] as const).map(
    (part): LogLine => ({
      label: `print.booklet.${part}`,
      value: { key: design[part] ? 'logs.on' : 'logs.off' },
    }),
  );
  await tx.log(admin, 'print.bookletMade', null, {
    count: total,
    ...logLines(titleLine(booklet), ...contents),
  });
  tx.markStale('booklets');
  return booklet;
}

/** Answers at once. The making goes on in a process of its own, which keeps its progress in the row. */
export async function startBooklet(
  services: Services,
  translator: Translator,
  admin: Actor,
  order: BookletOrder,
): Promise<Row<'booklets'>> {
  const { config, db, write } = services;
  await tidyPdfs(services, booklets);
  const kept = order.withDesign ? await readDesign(db) : plainDesign;
  const design = {
    ...kept,
    title: order.title || kept.title || translator.say('pdf.booklet.title'),
    photos: order.photos && kept.photos,
    contacts: order.contacts && kept.contacts,
  };
  const booklet = await write((tx) => addBooklet(tx, admin, design, order));
  const { id } = booklet;
  const input = { config, id, language: translator.language, design, withSponsors: order.withDesign };
  const task = runTask<typeof run>('matrimony/booklet/booklet-task', input, {
    megabytes: 256,
    seconds: 1800,
    idleSeconds: 15,
  });
  watchMaking(services, booklets, id, task);
  return booklet;
}
