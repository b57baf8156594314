import type { FileOrder } from '../../../shared/community/register/contract.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { readSettings } from '../../core/association/queries.ts';
import { registerSheet } from '../../core/roll/register-sheet.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { labelsPdf, readLabels } from './labels.ts';
import { listPdf } from './list-pdf.ts';
import { selectPeople } from './selection.ts';

export function run(
  { config, language, format, ...selection }: FileOrder & { config: Config; language: Language },
  withServices: WithServices,
): Promise<Buffer> {
  return withServices(config, async ({ db, features }) => {
    const translator = translatorOf(language);
    const { people, today } = await selectPeople({ db, features }, selection);
    if (format === 'labels') return labelsPdf(translator, await readLabels(db, people, today));
    if (format === 'list') return listPdf(translator, (await readSettings(db)).name, people, today);
    const { headings, rows } = await registerSheet(db, translator, () => people);
    return writeTable(format, headings, rows);
  });
}
