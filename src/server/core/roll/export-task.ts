import type { ExportKind } from '../../../shared/core/roll/roll.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { exportsOf } from './handlers.ts';

interface ExportOrder {
  config: Config;
  kind: ExportKind;
  format: 'csv' | 'xlsx';
  language: Language;
  year: number | undefined;
}

export function run(
  { config, kind, format, language, year }: ExportOrder,
  withServices: WithServices,
): Promise<Buffer> {
  return withServices(config, async ({ db, features }) => {
    const { headings, rows } = await exportsOf(features)[kind](db, translatorOf(language), {
      features,
      year,
    });
    return writeTable(format, headings, rows);
  });
}
