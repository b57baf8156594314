import { consents } from '../../../shared/matrimony/meet/entries.ts';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { type Cell, sheetOf } from '../../platform/spreadsheets/sheet.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { entryOf } from './candidates.ts';
import { entriesOf, UNNUMBERED_LAST } from './list.ts';

interface Order {
  config: Config;
  meetId: string;
  format: 'csv' | 'xlsx';
  language: Language;
}

export function run(
  { config, meetId, format, language }: Order,
  withServices: WithServices,
): Promise<Buffer> {
  const { say } = translatorOf(language);
  const yesOrNo = (value: unknown): string => say(value ? 'meet.yes' : 'meet.no');
  return withServices(config, async ({ db }) => {
    const entries = await entriesOf(db, meetId)
      .select(['accounts.name as family', 'accounts.phone'])
      .orderBy(UNNUMBERED_LAST)
      .orderBy('profiles.nameKey')
      .execute();
    type Column = [string, (entry: (typeof entries)[number]) => Cell];
    const { headings, rows } = sheetOf(entries, [
      [say('meet.serial'), ({ serial }) => serial && serialText(serial)],
      [say('labels.profile.name'), ({ name }) => name],
      [say('labels.profile.gender'), ({ gender }) => gender && say(`meet.genders.${gender}`)],
      [say('sheets.number'), ({ number }) => number],
      [say('meet.town'), ({ location }) => location],
      [say('common.table.status'), (row) => say(`meet.states.${entryOf(row)?.state ?? 'withdrawn'}`)],
      [say('meet.companions'), ({ guests }) => guests],
      ...consents.map((part): Column => [say(`meet.filters.${part}`), (row) => yesOrNo(row[`${part}At`])]),
      [say('meet.filters.late'), ({ lateAt }) => yesOrNo(lateAt)],
      [say('meet.filters.arrived'), ({ arrivedAt }) => yesOrNo(arrivedAt)],
      [say('meet.family'), ({ family }) => family],
      [say('labels.account.phone'), ({ phone }) => phone],
    ]);
    return writeTable(format, headings, rows);
  });
}
