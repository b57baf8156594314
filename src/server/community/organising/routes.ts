import { headsOf } from '../../../shared/community/events/replies.ts';
import { spokenSpan } from '../../../shared/community/events/times.ts';
import { spokenInstant } from '../../../shared/platform/clock.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { readSettings, readToday, readTranslator } from '../../core/association/queries.ts';
import { commitDecision } from '../../core/inbox/decision.ts';
import { placeOfPage } from '../../platform/db/paging.ts';
import type { Db } from '../../platform/db/tables.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { joined } from '../../platform/pdf/wording.ts';
import type { Services } from '../../platform/services.ts';
import { sheetFile } from '../../platform/spreadsheets/sheet-file.ts';
import { runTask, TABLE_TASK } from '../../platform/tasks/run-task.ts';
import { sumOf } from '../event-fees/balances.ts';
import { readManagedEvent } from '../events/queries.ts';
import type { CalendarEvent } from '../events/tables.ts';
import { passCodesOf } from '../gate/counts.ts';
import { releaseSeats, replyForHousehold } from './commands.ts';
import { countHeads } from './head-count.ts';
import { listReplies } from './list.ts';
import type { PrintedList, run } from './list-task.ts';
import { takeReminderStep } from './queue.ts';
import { gateSheet, repliesSheet } from './sheets.ts';

async function readPrintedList(db: Db, translator: Translator, event: CalendarEvent): Promise<PrintedList> {
  const rows = await listReplies(db, event, { status: 'going' });
  if (rows.length === 0) throw new Problem(409, 'nobodyComing');
  const [{ say, language }, { timeZone }] = [translator, await readSettings(db)];
  const now = spokenInstant(new Date().toISOString(), language, timeZone);
  return {
    ...gateSheet(translator, rows, await passCodesOf(db, event.id)),
    language,
    title: event.title,
    whenAndWhere: joined([spokenSpan(event, language, timeZone), event.venue]),
    summary: say('organising.pdf.summary', { replies: rows.length, heads: sumOf(rows, headsOf), now }),
  };
}

export function organisingRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/admin/calendar/events/{id}/head-count', async ({ caller, params }) =>
    countHeads(db, await readTranslator(db, caller), await readManagedEvent(services, caller, params.id)),
  );

  route('GET /api/admin/calendar/events/{id}/replies', async ({ caller, params, query }) => {
    const rows = await listReplies(db, await readManagedEvent(services, caller, params.id), query);
    const { page, pages, start, end } = placeOfPage(rows.length, query.page);
    return { page, pages, total: rows.length, rows: rows.slice(start, end) };
  });

  route('POST /api/admin/calendar/events/{id}/replies', ({ caller, params, body }) =>
    write(async (tx) => replyForHousehold(tx, caller, await readManagedEvent(tx, caller, params.id), body)),
  );

  route('POST /api/admin/calendar/events/{id}/release', async ({ caller, params, body }) =>
    commitDecision(services, async (tx) =>
      releaseSeats(tx, caller, await readManagedEvent(tx, caller, params.id), body.replyId),
    ),
  );

  route('POST /api/admin/calendar/events/{id}/replies/export', async ({ caller, params, body, reply }) => {
    const event = await readManagedEvent(services, caller, params.id);
    const rows = await listReplies(db, event, body);
    const sheet = repliesSheet(await readTranslator(db, caller), rows, await passCodesOf(db, event.id));
    const file = await sheetFile(reply, `replies-${await readToday(db)}`, body.format, sheet);
    await write((tx) =>
      tx.log(caller, 'organising.exported', null, { title: event.title, count: rows.length }),
    );
    return file;
  });

  route('POST /api/admin/calendar/events/{id}/replies/print', async ({ caller, params, reply }) => {
    const event = await readManagedEvent(services, caller, params.id);
    const list = await readPrintedList(db, await readTranslator(db, caller), event);
    const file = await runTask<typeof run>('community/organising/list-task', list, TABLE_TASK);
    await write((tx) =>
      tx.log(caller, 'organising.printed', null, { title: event.title, count: list.rows.length }),
    );
    nameDownload(reply, `gate-list-${await readToday(db)}.pdf`);
    return file;
  });

  route('POST /api/admin/send-next/events/{id}', async ({ caller, params, body }) =>
    takeReminderStep(services, caller, await readManagedEvent(services, caller, params.id), body.step),
  );
}
