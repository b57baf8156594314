import { dateIn } from '../../../shared/platform/dates.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { readSettings } from '../../core/association/queries.ts';
import { storePages } from '../../platform/pdf/store-pages.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { voterLists } from './voter-lists.ts';
import type { Electorate } from './voters.ts';
import { votersPdf } from './voters-pdf.ts';

export function run(
  {
    id,
    electorate,
    language,
    config,
  }: { id: string; electorate: Electorate; language: Language; config: Config },
  withServices: WithServices,
): Promise<void> {
  return withServices(config, async (services) => {
    const { name, timeZone } = await readSettings(services.db);
    const pages = votersPdf(translatorOf(language), name, dateIn(timeZone), electorate);
    await storePages(services, voterLists, id, pages);
  });
}
