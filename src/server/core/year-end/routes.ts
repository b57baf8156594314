import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { nameDownload } from '../../platform/http/download.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { runTask, TABLE_TASK } from '../../platform/tasks/run-task.ts';
import { readTranslator } from '../association/queries.ts';
import { closeYear, reopenYear } from '../payments/closing.ts';
import type { run } from './papers-task.ts';
import { readYearEnd } from './queries.ts';

const papers = [
  ['workbook', 'xlsx'],
  ['summary', 'pdf'],
] as const;

export function yearEndRoutes(route: Route, services: Services): void {
  const { db, write, config } = services;

  route('GET /api/admin/year-end', ({ caller, query }) => readYearEnd(services, caller, query.year));
  route('POST /api/admin/year-end/close', ({ caller, body }) =>
    write((tx) => closeYear(tx, caller, body.year)),
  );
  route('POST /api/admin/year-end/reopen', ({ caller, body }) =>
    write((tx) => reopenYear(tx, caller, body.year, body.reason)),
  );

  for (const [paper, extension] of papers) {
    route(`POST /api/admin/year-end/${paper}`, async ({ caller, body: { year }, reply }) => {
      const { language } = await readTranslator(db, caller);
      const order = { config, paper, year, language };
      const file = await runTask<typeof run>('core/year-end/papers-task', order, TABLE_TASK);
      const name = nameOfFinancialYear(year);
      await write((tx) => tx.log(caller, `yearEnd.${paper}`, null, { year: name }));
      nameDownload(reply, `${paper}-${name}.${extension}`);
      return file;
    });
  }
}
