import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { batchesOf } from '../../platform/batches.ts';
import { A4, bytesOf, bytesSoFar, colours, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { rule } from '../../platform/pdf/ornaments.ts';
import { qrCode } from '../../platform/pdf/qr.ts';
import type { PdfProgress } from '../../platform/pdf/store-pages.ts';
import { paragraph, type Style } from '../../platform/pdf/text.ts';
import type { Badge, Badges } from './badges.ts';

// 90 by 65 mm. They touch, so that one straight cut parts two.
const [WIDTH, HEIGHT] = [255, 184];
const [COLUMNS, ROWS] = [2, 4];
const [LEFT, TOP] = [(A4.width - COLUMNS * WIDTH) / 2, (A4.height - ROWS * HEIGHT) / 2];
const [PAD, QR] = [13, 72];
const INSIDE = WIDTH - 2 * PAD;

/** In the margins, at both ends of every cut. */
function drawCutMarks(pdf: Pdf): void {
  const [gap, length] = [5, 16];
  for (let column = 0; column <= COLUMNS; column++)
    for (const y of [TOP - gap - length, A4.height - TOP + gap])
      pdf.moveTo(LEFT + column * WIDTH, y).lineTo(LEFT + column * WIDTH, y + length);
  for (let row = 0; row <= ROWS; row++)
    for (const x of [LEFT - gap - length, A4.width - LEFT + gap])
      pdf.moveTo(x, TOP + row * HEIGHT).lineTo(x + length, TOP + row * HEIGHT);
  pdf.lineWidth(0.5).stroke('black');
}

function drawBadge(pdf: Pdf, { title, association }: Badges, badge: Badge, x: number, y: number): void {
  /** One line, centred on a height of the badge, which shrinks to fit. */
  function line(text: string, middle: number, style: Omit<Style, 'width'>, width = INSIDE): void {
    const block = paragraph(pdf, text, { width, align: 'centre', lines: 1, ...style });
    block.draw(x + PAD, y + middle - block.height / 2);
  }
  const heading = { face: 'heading', colour: colours.action } as const;
  line(title, 18, { ...heading, size: 11, smallest: 7 });
  rule(pdf, x + PAD, y + 28, INSIDE, colours.marigold);
  line(serialText(badge.serial), 72, { size: 80, smallest: 40, face: 'bold' }, INSIDE - QR - 10);
  qrCode(pdf, badge.link, x + WIDTH - PAD - QR, y + 37, QR);
  line(badge.firstName, 129, { ...heading, size: 25, smallest: 12 });
  line(badge.town, 153, { size: 13, smallest: 8 });
  line(association, 171, { size: 7, smallest: 6, colour: colours.soft });
}

/** Gives the PDF a page at a time. */
export async function* badgesPdf(translator: Translator, contents: Badges): AsyncGenerator<PdfProgress> {
  const pdf = await openPdf(contents.title, translator.locale);
  let done = 0;
  for (const page of batchesOf(contents.badges, COLUMNS * ROWS)) {
    drawCutMarks(pdf.addPage());
    for (const [at, badge] of page.entries())
      drawBadge(pdf, contents, badge, LEFT + (at % COLUMNS) * WIDTH, TOP + Math.floor(at / COLUMNS) * HEIGHT);
    done += page.length;
    yield { content: bytesSoFar(pdf), done };
  }
  yield { content: await bytesOf(pdf), done };
}
