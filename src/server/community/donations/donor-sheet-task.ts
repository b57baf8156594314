import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { labelledDonorSheet } from './audit.ts';
import { donationEntries } from './year.ts';

interface Order {
  config: Config;
  year: number;
  format: 'csv' | 'xlsx';
  language: Language;
}

export function run({ config, year, format, language }: Order, withServices: WithServices): Promise<Buffer> {
  return withServices(config, async ({ db }) => {
    const entries = await donationEntries(db, year);
    const { headings, rows } = labelledDonorSheet(translatorOf(language), year, entries);
    return writeTable(format, headings, rows);
  });
}
