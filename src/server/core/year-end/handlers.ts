import type { Translator } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';
import type { NamedSheet } from '../../platform/spreadsheets/sheet.ts';

/** Amounts under a heading. */
export interface SummarySection {
  title: string;
  lines: { label: string; amountPaise: number }[];
}

// `year` is the one in whose April the financial year began. What is given for a closed year must not change.
declare module '../../platform/feature.ts' {
  interface Feature {
    /** Its sheets in the auditor's workbook, with amounts as numbers of rupees. It runs in a task. */
    auditSheets?(db: Db, translator: Translator, year: number): Promise<NamedSheet[]>;
    /** Its part of the summary, in the workbook and in the PDF. A section without lines is left out. It runs in a task. */
    auditSummary?(db: Db, translator: Translator, year: number): Promise<SummarySection[]>;
  }
}
