import type { Translator } from '../../../shared/platform/translator.ts';
import { batchesOf } from '../../platform/batches.ts';
import {
  A4,
  bytesOf,
  bytesSoFar,
  colours,
  forgetShapedWords,
  openPdf,
  type Pdf,
} from '../../platform/pdf/document.ts';
import { rule } from '../../platform/pdf/ornaments.ts';
import type { PdfProgress } from '../../platform/pdf/store-pages.ts';
import { paragraph, type Style, write } from '../../platform/pdf/text.ts';
import { joined, wordDate } from '../../platform/pdf/wording.ts';
import type { Cell } from '../../platform/spreadsheets/sheet.ts';
import { voterColumns } from './sheets.ts';
import type { Electorate } from './voters.ts';

const [MARGIN, GUTTER] = [36, 7];
const WIDTH = A4.width - 2 * MARGIN;
const COLUMN_WIDTHS = [38, 165, 62, 66, 74, 118];
/** Every row is high enough to sign in, so the number of pages is known from the start. */
const [TABLE_TOP, ROW_HEIGHT, ROWS_PER_PAGE] = [76, 28, 24];
const PAGES_BETWEEN_FORGETTING = 50;

function drawRow(pdf: Pdf, cells: Cell[], place: number, style: Partial<Style> = {}): void {
  const top = TABLE_TOP + place * ROW_HEIGHT;
  let left = MARGIN;
  for (const [at, width] of COLUMN_WIDTHS.entries()) {
    const fitted = { size: 9, smallest: 6, lines: 2, width: width - GUTTER, ...style };
    const cell = paragraph(pdf, String(cells[at] ?? ''), fitted);
    cell.draw(left, top + (ROW_HEIGHT - cell.height) / 2);
    left += width;
  }
  rule(pdf, MARGIN, top + ROW_HEIGHT, WIDTH, colours.edge);
}

/** Each page says all that it is, since pages are handed to different desks. */
export async function* votersPdf(
  translator: Translator,
  association: string,
  today: string,
  { asOf, voters, waitingClaims }: Electorate,
): AsyncGenerator<PdfProgress> {
  const { say, locale } = translator;
  const pdf = await openPdf(say('voters.title'), locale);
  const columns = voterColumns(translator);
  const headings = [...columns.map(([heading]) => heading), say('voters.signature')];
  const about = joined([
    say('voters.title'),
    say('voters.count', { count: voters.length, date: wordDate(translator, asOf) }),
  ]);
  const notes = joined(
    [
      say('voters.madeOn', { date: wordDate(translator, today) }),
      voters.some(({ isForHousehold }) => isForHousehold) && say('voters.oneVote'),
      waitingClaims > 0 && say('voters.waitingClaims', { count: waitingClaims }),
    ],
    ' ',
  );

  const pages = batchesOf(voters, ROWS_PER_PAGE);
  for (const [at, page] of pages.entries()) {
    pdf.addPage();
    const line = { size: 10, width: WIDTH };
    const heading = { size: 14, smallest: 9, lines: 1, face: 'heading', colour: colours.action } as const;
    const top = write(pdf, association, MARGIN, MARGIN - 8, { ...line, ...heading });
    write(pdf, about, MARGIN, top, line);
    write(pdf, say('voters.page', { page: at + 1, pages: pages.length }), MARGIN, top, {
      ...line,
      align: 'right',
    });
    drawRow(pdf, headings, 0, { face: 'bold', size: 8 });
    for (const [place, voter] of page.entries())
      drawRow(
        pdf,
        columns.map(([, cell]) => cell(voter)),
        place + 1,
      );
    const bottom = TABLE_TOP + (ROWS_PER_PAGE + 1) * ROW_HEIGHT;
    write(pdf, notes, MARGIN, bottom + 8, { ...line, size: 8, colour: colours.soft });
    if (at % PAGES_BETWEEN_FORGETTING === 0) forgetShapedWords(pdf);
    yield { content: bytesSoFar(pdf), done: at * ROWS_PER_PAGE + page.length };
  }
  yield { content: await bytesOf(pdf), done: voters.length };
}
