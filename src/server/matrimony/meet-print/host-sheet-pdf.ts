import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { addPage, BODY } from '../../core/association/book-pages.ts';
import type { Letterhead } from '../../core/association/letterhead.ts';
import { beside, space, stack } from '../../platform/pdf/blocks.ts';
import { fillColumns } from '../../platform/pdf/columns.ts';
import { bytesOf, bytesSoFar, colours, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { rule } from '../../platform/pdf/ornaments.ts';
import type { PdfProgress } from '../../platform/pdf/store-pages.ts';
import { type Block, paragraph } from '../../platform/pdf/text.ts';

/** What the host reads out about one candidate. */
export interface Introduction {
  serial: number;
  name: string;
  lines: string[];
}

const [BOX, INDENT] = [11, 80];

/** In large type, since it is read aloud at arm's length. The box is for a tick. */
function rowOf(pdf: Pdf, { serial, name, lines }: Introduction): Block {
  const width = BODY.width - INDENT;
  const number = paragraph(pdf, serialText(serial), {
    size: 19,
    width: INDENT - 12,
    face: 'bold',
    align: 'right',
    colour: colours.action,
  });
  const words = stack([
    space(3),
    paragraph(pdf, name, { size: 14.5, width, face: 'heading' }),
    ...lines.map((line) => paragraph(pdf, line, { size: 11.5, width })),
    space(7),
  ]);
  const row = beside(number, INDENT, words);
  return {
    height: row.height + 4,
    draw(x, y) {
      pdf
        .rect(x, y + 11, BOX, BOX)
        .lineWidth(0.6)
        .stroke(colours.edge);
      row.draw(x, y + 3);
      if (y > BODY.y) rule(pdf, x, y, BODY.width);
    },
  };
}

export async function* hostSheetPdf(
  translator: Translator,
  letterhead: Letterhead,
  title: string,
  introductions: Introduction[],
): AsyncGenerator<PdfProgress> {
  const heading = translator.say('meetPrint.kinds.hostSheet');
  const pdf = await openPdf(heading, translator.locale);
  const rows = introductions.map((one) => ({ parts: [rowOf(pdf, one)] }));
  let done = 0;
  for (const [at, page] of fillColumns(rows, { box: BODY, count: 1, gutter: 0 }).entries()) {
    addPage(pdf, letterhead, title, heading, at + 1);
    for (const { part, x, y } of page) part.draw(x, y);
    done += page.length;
    yield { content: bytesSoFar(pdf), done };
  }
  yield { content: await bytesOf(pdf), done };
}
