import type { MeetPdfKind } from '../../../shared/matrimony/meet-print/kinds.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow, insertRow } from '../../platform/db/rows.ts';
import type { Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import { logLines } from '../../platform/log-entry.ts';
import { tidyPdfs, watchMaking } from '../../platform/pdf/serve-pdfs.ts';
import { newPdf, removePdf, titleLine } from '../../platform/pdf/stored-pdf.ts';
import type { Services } from '../../platform/services.ts';
import { runTask } from '../../platform/tasks/run-task.ts';
import type { Actor, Transaction } from '../../platform/transaction.ts';
import { readMeet } from '../meet/queries.ts';
import type { run } from './meet-pdf-task.ts';
import { printableEntries } from './queries.ts';
import { meetPdfs } from './removal.ts';

interface Order {
  meetId: string;
  kind: MeetPdfKind;
}

/** Its profiles are stored at once, so that a withdrawal finds even an unfinished PDF. */
async function addPdf(
  tx: Transaction,
  translator: Translator,
  admin: Actor,
  { meetId, kind }: Order,
): Promise<{ pdf: Row<'meetPdfs'>; isNew: boolean }> {
  const meet = await readMeet(tx.db, meetId);
  const making = await findRow(tx.db, 'meetPdfs', { status: 'making' });
  if (making?.meetId === meetId && making.kind === kind) return { pdf: making, isNew: false };
  if (making) throw new Problem(409, 'meetPdfInMaking');
  if (!meet.frozenAt) throw new Problem(409, 'meetPdfTooEarly');
  const entries = printableEntries(tx.db, meetId, kind);
  const total = await countOf(entries);
  if (total === 0) throw new Problem(409, 'meetPdfEmpty');

  const earlier = await findRow(tx.db, 'meetPdfs', { meetId, kind });
  if (earlier) await removePdf(tx, meetPdfs, earlier.id);
  const title = `${meet.title}: ${translator.say(`meetPrint.kinds.${kind}`)}`;
  const pdf = { ...newPdf(tx, newId(), title, total), meetId, kind };
  await insertRow(tx.db, 'meetPdfs', pdf);
  await tx.db
    .insertInto('meetPdfEntries')
    .columns(['pdfId', 'profileId'])
    .expression(entries.select((eb) => [eb.cast(eb.val(pdf.id), 'text').as('pdfId'), 'profiles.id']))
    .execute();
  await tx.log(admin, 'meetPrint.made', null, { count: total, ...logLines(titleLine(pdf)) });
  tx.markStale('meetPdfs');
  return { pdf, isNew: true };
}

/** Answers at once. The making goes on in a process of its own, which keeps its progress in the row. */
export async function startPdf(
  services: Services,
  translator: Translator,
  admin: Actor,
  order: Order,
): Promise<Row<'meetPdfs'>> {
  await tidyPdfs(services, meetPdfs);
  const { pdf, isNew } = await services.write((tx) => addPdf(tx, translator, admin, order));
  if (!isNew) return pdf;
  const task = runTask<typeof run>(
    'matrimony/meet-print/meet-pdf-task',
    { config: services.config, pdf, language: translator.language },
    // Several are mostly made in a row.
    { megabytes: 256, seconds: 1800, idleSeconds: 15 },
  );
  watchMaking(services, meetPdfs, pdf.id, task);
  return pdf;
}
