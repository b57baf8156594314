import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { writeWorkbook } from '../../platform/spreadsheets/write-table.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { readLetterhead } from '../association/letterhead.ts';
import { entriesSheet } from '../payments/entries-sheet.ts';
import { readSummary } from './read-summary.ts';
import { readSeries, seriesSheet } from './receipt-series.ts';
import { summarySheet } from './summary.ts';
import { summaryPdf } from './summary-pdf.ts';

interface PaperOrder {
  config: Config;
  paper: 'workbook' | 'summary';
  year: number;
  language: Language;
}

/** It reads one snapshot, so that the sheets agree though money is booked meanwhile. */
export function run(
  { config, paper, year, language }: PaperOrder,
  withServices: WithServices,
): Promise<Buffer> {
  const translator = translatorOf(language);
  const { say } = translator;
  return withServices(config, (services) =>
    services.database.snapshot(async ({ db }) => {
      const { features } = services;
      const series = await readSeries(db, year);
      const summary = await readSummary(db, features, translator, year, series);
      if (paper === 'summary')
        return summaryPdf(translator, await readLetterhead({ ...services, db }), summary);
      const sheets = [
        { name: say('yearEnd.sheets.summary'), ...summarySheet(summary) },
        { name: say('yearEnd.sheets.entries'), ...(await entriesSheet(db, features, translator, year)) },
        { name: say('yearEnd.series.title'), ...seriesSheet(translator, series, year) },
      ];
      for (const feature of features)
        sheets.push(...((await feature.auditSheets?.(db, translator, year)) ?? []));
      return writeWorkbook(sheets);
    }),
  );
}
