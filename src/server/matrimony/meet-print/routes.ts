import { readSerial, serialText } from '../../../shared/matrimony/meet/serials.ts';
import { meetPdfKinds } from '../../../shared/matrimony/meet-print/kinds.ts';
import { readTranslator } from '../../core/association/queries.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { invalid, notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { drawPage } from '../../platform/pdf/draw-page.ts';
import { downloadPdf, tidyPdfs } from '../../platform/pdf/serve-pdfs.ts';
import { deletePdf } from '../../platform/pdf/stored-pdf.ts';
import type { Services } from '../../platform/services.ts';
import { readMeet } from '../meet/queries.ts';
import type { run } from './badge-task.ts';
import { readBadges } from './badges.ts';
import { startPdf } from './commands.ts';
import { countWithoutPhoto, printableEntries } from './queries.ts';
import { meetPdfs } from './removal.ts';

export function meetPrintRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/admin/meets/{id}/pdfs', async ({ params }) => {
    const { id, title, frozenAt } = await readMeet(db, params.id);
    await tidyPdfs(services, meetPdfs);
    const counts = meetPdfKinds.map(async (kind) => ({
      kind,
      count: await countOf(printableEntries(db, id, kind)),
      withoutPhoto: await countWithoutPhoto(db, id, kind),
    }));
    return {
      meetTitle: title,
      isFrozen: frozenAt !== null,
      counts: await Promise.all(counts),
      items: await listRows(db, 'meetPdfs', { meetId: id }),
    };
  });

  route('POST /api/admin/meets/{id}/pdfs', async ({ caller, params, body }) =>
    startPdf(services, await readTranslator(db, caller), caller, { meetId: params.id, kind: body.kind }),
  );

  route('GET /api/admin/meet-pdfs/{id}/meet.pdf', async (request) => {
    const { kind } = (await findRow(db, 'meetPdfs', { id: request.params.id })) ?? notFound();
    return downloadPdf(services, meetPdfs, request, `meet-${kind}.pdf`);
  });

  route('DELETE /api/admin/meet-pdfs/{id}', async ({ caller, params }) => {
    await write((tx) => deletePdf(tx, meetPdfs, params.id, caller));
  });

  route('GET /api/admin/meets/{id}/badge.pdf', async ({ caller, params, query, reply }) => {
    const serial = readSerial(query.number, params.id) ?? 0;
    const entry = printableEntries(db, params.id, 'badges').where('serial', '=', serial);
    const contents = await readBadges(services, params.id, entry);
    if (contents.badges.length === 0) throw invalid([{ field: 'number', code: 'noBadgeWithNumber' }]);
    const { language } = await readTranslator(db, caller);
    const pdf = await drawPage<typeof run>('matrimony/meet-print/badge-task', { language, contents });
    const number = serialText(serial);
    await write((tx) => tx.log(caller, 'meetPrint.badgeMade', null, { number, title: contents.title }));
    nameDownload(reply, `badge-${number}.pdf`);
    return pdf;
  });
}
