import { readSettings, readToday, readTranslator } from '../../core/association/queries.ts';
import { placeOfPage } from '../../platform/db/paging.ts';
import type { Route } from '../../platform/http/router.ts';
import { newId } from '../../platform/ids.ts';
import { downloadPdf, listPdfs, tidyPdfs } from '../../platform/pdf/serve-pdfs.ts';
import { deletePdf } from '../../platform/pdf/stored-pdf.ts';
import type { Services } from '../../platform/services.ts';
import { sheetFile } from '../../platform/spreadsheets/sheet-file.ts';
import { listArrears, pageOfArrears } from './arrears.ts';
import { takeReminderStep } from './queue.ts';
import { countReminders, sendReminders } from './reminders.ts';
import { arrearsSheet, votersSheet } from './sheets.ts';
import { countVoters, startVoterList, voterLists } from './voter-lists.ts';
import { readCutOff, readElectorate } from './voters.ts';

export function arrearsRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/admin/arrears', ({ query }) => pageOfArrears(db, query, query.page));

  route('POST /api/admin/arrears/export', async ({ caller, body, reply }) => {
    const rows = await listArrears(db, body);
    const sheet = arrearsSheet(await readTranslator(db, caller), rows, (await readSettings(db)).timeZone);
    const file = await sheetFile(reply, `arrears-${await readToday(db)}`, body.format, sheet);
    await write((tx) => tx.log(caller, 'arrears.exported', null, { count: rows.length }));
    return file;
  });

  route('GET /api/admin/arrears/reminders', () => countReminders(services));
  route('POST /api/admin/arrears/reminders', async ({ caller }) => ({
    count: await sendReminders(services, caller),
  }));
  route('POST /api/admin/send-next/arrears', ({ caller, body }) =>
    takeReminderStep(services, caller, body.step),
  );

  route('GET /api/admin/voters', async ({ query }) => {
    const { voters, ...about } = await readElectorate(db, await readCutOff(db, query.asOf));
    const { page, pages, start, end } = placeOfPage(voters.length, query.page);
    return { ...about, page, pages, total: voters.length, rows: voters.slice(start, end) };
  });

  route('POST /api/admin/voters/export', async ({ caller, body, reply }) => {
    const asOf = await readCutOff(db, body.asOf);
    const electorate = await readElectorate(db, asOf);
    const count = countVoters(electorate);
    const sheet = votersSheet(await readTranslator(db, caller), electorate);
    const file = await sheetFile(reply, `voters-${asOf}`, body.format, sheet);
    await write((tx) => tx.log(caller, 'voters.exported', null, { count, asOf }));
    return file;
  });

  route('GET /api/admin/voter-lists', async () => {
    await tidyPdfs(services, voterLists);
    return { items: await listPdfs(db, voterLists) };
  });

  route('POST /api/admin/voter-lists', async ({ caller, body }) => {
    const order = { id: body.id ?? newId(), asOf: await readCutOff(db, body.asOf) };
    return startVoterList(services, caller, await readTranslator(db, caller), order);
  });

  route('GET /api/admin/voter-lists/{id}/voters.pdf', (request) =>
    downloadPdf(services, voterLists, request, 'voters.pdf'),
  );

  route('DELETE /api/admin/voter-lists/{id}', async ({ caller, params }) => {
    await write((tx) => deletePdf(tx, voterLists, params.id, caller));
  });
}
