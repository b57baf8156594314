import type { Config } from '../../config.ts';
import { type PdfProgress, storePages } from '../../platform/pdf/store-pages.ts';
import type { Services } from '../../platform/services.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { type Edition, printBooklet } from './print-booklet.ts';
import { printableProfilesIn } from './queries.ts';
import { booklets } from './removal.ts';

interface Order extends Edition {
  config: Config;
  id: string;
}

/** The youngest come first. Towns are put in order afterwards. */
const orderings = {
  name: ['nameKey', 'asc'],
  age: ['birthDate', 'desc'],
  town: ['nameKey', 'asc'],
  number: ['number', 'asc'],
} as const;

async function pagesOf(services: Services, order: Order): Promise<AsyncIterable<PdfProgress>> {
  const [column, direction] = orderings[order.design.order];
  const rows = await printableProfilesIn(services.db, order.id)
    .select(['profiles.id', 'number', 'details', 'photoAt', 'contactsAt', 'answersAt'])
    .orderBy(column, direction)
    .orderBy('nameKey')
    .orderBy('number')
    .execute();
  return printBooklet(services, order, rows);
}

export function run(order: Order, withServices: WithServices): Promise<void> {
  return withServices(order.config, async (services) =>
    storePages(services, booklets, order.id, await pagesOf(services, order)),
  );
}
