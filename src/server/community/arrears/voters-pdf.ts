import type { Translator } from '../../../shared/platform/translator.ts';
import { batchesOf } from '../../platform/batches.ts';
import { A4, bytesOf, bytesSoFar, colours, forgetShapedWords, openPdf } from '../../platform/pdf/document.ts';
import type { PdfProgress } from '../../platform/pdf/store-pages.ts';
import { drawRow } from '../../platform/pdf/table-row.ts';
import { write } from '../../platform/pdf/text.ts';
import { joined, wordDate } from '../../platform/pdf/wording.ts';
import { voterColumns } from './sheets.ts';
import type { Electorate } from './voters.ts';

const MARGIN = 36;
const WIDTH = A4.width - 2 * MARGIN;
/** Every row is high enough to sign in. */
const GRID = { left: MARGIN, top: 76, rowHeight: 28, columnWidths: [38, 165, 62, 66, 74, 118] };
const ROWS_PER_PAGE = 24;
const PAGES_BETWEEN_FORGETTING = 50;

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
    drawRow(pdf, GRID, headings, 0, { face: 'bold', size: 8 });
    for (const [place, voter] of page.entries())
      drawRow(
        pdf,
        GRID,
        columns.map(([, cell]) => cell(voter)),
        place + 1,
      );
    const bottom = GRID.top + (ROWS_PER_PAGE + 1) * GRID.rowHeight;
    write(pdf, notes, MARGIN, bottom + 8, { ...line, size: 8, colour: colours.soft });
    if (at % PAGES_BETWEEN_FORGETTING === 0) forgetShapedWords(pdf);
    yield { content: bytesSoFar(pdf), done: at * ROWS_PER_PAGE + page.length };
  }
  yield { content: await bytesOf(pdf), done: voters.length };
}
