import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { batchesOf } from '../../platform/batches.ts';
import { A4, bytesOf, colours, openPdf } from '../../platform/pdf/document.ts';
import { drawRow } from '../../platform/pdf/table-row.ts';
import { write } from '../../platform/pdf/text.ts';
import type { Sheet } from '../../platform/spreadsheets/sheet.ts';

export interface PrintedList extends Sheet {
  language: Language;
  title: string;
  whenAndWhere: string;
  summary: string;
}

const [MARGIN, BOX, ROWS_PER_PAGE] = [36, 12, 25];
const WIDTH = A4.width - 2 * MARGIN;
/** The first column holds the box. */
const GRID = { left: MARGIN, top: 72, rowHeight: 27, columnWidths: [22, 140, 70, 56, 39, 45, 41, 34, 76] };

/** Each page says all that it is, since pages are handed to different volunteers. */
export async function run({
  language,
  title,
  whenAndWhere,
  summary,
  headings,
  rows,
}: PrintedList): Promise<Buffer> {
  const { say, locale } = translatorOf(language);
  const pdf = await openPdf(title, locale);
  const line = { size: 10, smallest: 7, lines: 1, width: WIDTH };
  const pages = batchesOf(rows, ROWS_PER_PAGE);
  for (const [at, page] of pages.entries()) {
    pdf.addPage();
    const top = write(pdf, title, MARGIN, MARGIN - 8, {
      ...line,
      size: 14,
      face: 'heading',
      colour: colours.action,
    });
    write(pdf, whenAndWhere, MARGIN, top, line);
    drawRow(pdf, GRID, ['', ...headings], 0, { face: 'bold', size: 8 });
    for (const [place, cells] of page.entries()) {
      drawRow(pdf, GRID, ['', ...cells], place + 1, { size: 10 });
      const boxTop = GRID.top + (place + 1.5) * GRID.rowHeight - BOX / 2;
      pdf
        .rect(MARGIN + 1, boxTop, BOX, BOX)
        .lineWidth(0.8)
        .stroke(colours.ink);
    }
    const bottom = GRID.top + (ROWS_PER_PAGE + 1) * GRID.rowHeight + 8;
    const note = { ...line, size: 8, colour: colours.soft };
    write(pdf, summary, MARGIN, bottom, { ...note, lines: 2, width: WIDTH - 80 });
    write(pdf, say('organising.pdf.page', { page: at + 1, pages: pages.length }), MARGIN, bottom, {
      ...note,
      align: 'right',
    });
  }
  return bytesOf(pdf);
}
