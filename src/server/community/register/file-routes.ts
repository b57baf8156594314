import { sql } from 'kysely';
import type { FileOrder, Reach, Selection } from '../../../shared/community/register/contract.ts';
import { readToday, readTranslator } from '../../core/association/queries.ts';
import { countOf } from '../../platform/db/paging.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Reader, Services } from '../../platform/services.ts';
import { runTask, TABLE_TASK } from '../../platform/tasks/run-task.ts';
import type { run } from './file-task.ts';
import { addressees } from './labels.ts';
import { selectPeople } from './selection.ts';

const MOST_PRINTED = 20_000;

const files: Record<FileOrder['format'], [ending: string, type: string]> = {
  xlsx: ['.xlsx', 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'],
  csv: ['.csv', 'text/csv; charset=utf-8'],
  list: ['-list.pdf', 'application/pdf'],
  labels: ['-labels.pdf', 'application/pdf'],
};

async function readReach(source: Reader, selection: Selection): Promise<Reach> {
  const { people, today } = await selectPeople(source, selection);
  const { total, housed, households } = await people
    .select([
      sql<number>`count(*)`.as('total'),
      sql<number>`count("householdId")`.as('housed'),
      sql<number>`count(distinct "householdId")`.as('households'),
    ])
    .executeTakeFirstOrThrow();
  const labels = await countOf(addressees(source.db, people, today));
  return { people: total, labels, withoutAddress: households - labels, withoutHousehold: total - housed };
}

export function fileRoutes(route: Route, services: Services): void {
  const { db, write, config } = services;
  route('GET /api/admin/register/labels', ({ query }) => readReach(services, query));

  route('POST /api/admin/register/file', async ({ caller, body, reply }) => {
    const { format } = body;
    const reach = await readReach(services, body);
    const count = format === 'labels' ? reach.labels : reach.people;
    if (count === 0) throw new Problem(409, format === 'labels' ? 'noAddressFound' : 'nobodyFound');
    if ((format === 'list' || format === 'labels') && count > MOST_PRINTED)
      throw new Problem(409, 'tooManyToPrint', { count, limit: MOST_PRINTED });
    const { language } = await readTranslator(db, caller);
    const file = await runTask<typeof run>(
      'community/register/file-task',
      { ...body, config, language },
      TABLE_TASK,
    );
    await write((tx) => tx.log(caller, 'register.fileMade', null, { made: format, count }));
    const [ending, type] = files[format];
    reply.type(type);
    nameDownload(reply, `register-${await readToday(db)}${ending}`);
    return file;
  });
}
