import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { donorSheet } from './donor-sheet.ts';
import { donationEntries } from './year.ts';

interface Order {
  config: Config;
  year: number;
  format: 'csv' | 'xlsx';
  language: Language;
}

export function run({ config, year, format, language }: Order, withServices: WithServices): Promise<Buffer> {
  return withServices(config, async ({ db }) => {
    const translator = translatorOf(language);
    const { headings, rows } = donorSheet(translator, await donationEntries(db, year));
    const label = translator.say('donations.sheet.label', { year: nameOfFinancialYear(year) });
    return writeTable(
      format,
      headings.map((_, column) => (column === 0 ? label : '')),
      [headings, ...rows],
    );
  });
}
