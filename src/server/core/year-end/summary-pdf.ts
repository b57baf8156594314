import { formatRupees } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { beside, space, stack } from '../../platform/pdf/blocks.ts';
import { fillColumns, type Group } from '../../platform/pdf/columns.ts';
import { bytesOf, colours, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { rule } from '../../platform/pdf/ornaments.ts';
import { type Block, paragraph, type Style } from '../../platform/pdf/text.ts';
import { wordDate } from '../../platform/pdf/wording.ts';
import { addPage, BODY } from '../association/book-pages.ts';
import type { Letterhead } from '../association/letterhead.ts';
import type { Summary, SummaryTable } from './summary.ts';

const [FIGURE_WIDTH, PADDING, INDENT] = [82, 2.5, 12];
const signers = ['treasurer', 'president', 'auditor'] as const;

type Look = Omit<Style, 'width'>;

/** A label, with its figures against the right edge and a rule under them. */
function line(pdf: Pdf, label: string, figures: string[], look: Look, labelLook = look, indent = 0): Block {
  const left = BODY.width - figures.length * FIGURE_WIDTH;
  const cells = figures.reduce(
    (block, figure, index) =>
      beside(
        block,
        left + index * FIGURE_WIDTH,
        paragraph(pdf, figure, { lines: 1, smallest: 6, ...look, width: FIGURE_WIDTH, align: 'right' }),
      ),
    beside(space(0), indent, paragraph(pdf, label, { ...labelLook, width: left - indent, lines: 3 })),
  );
  const height = cells.height + 2 * PADDING;
  return {
    height,
    draw(x, y) {
      cells.draw(x, y + PADDING);
      rule(pdf, x, y + height, BODY.width);
    },
  };
}

function tableGroup(pdf: Pdf, { title, headings, isCounts, rows }: SummaryTable): Group {
  const titleLook: Look = { size: 11.5, face: 'heading', colour: colours.action };
  const head = (): Block =>
    stack([space(14), line(pdf, title, headings, { size: 8.5, colour: colours.soft, lines: 2 }, titleLook)]);
  const lines = rows.map(({ label, figures, look }) => {
    const texts = figures.map((figure) => (isCounts ? figure.toLocaleString('en-IN') : formatRupees(figure)));
    const style: Look = {
      size: 9.5,
      face: look === 'total' ? 'bold' : 'regular',
      colour: look === 'part' ? colours.soft : colours.ink,
    };
    return line(pdf, label, texts, style, style, look === 'part' ? INDENT : 0);
  });
  return { parts: [head(), ...lines], continued: head };
}

function signatures(pdf: Pdf, { say }: Translator): Block {
  const step = (BODY.width + 24) / signers.length;
  const style: Style = { size: 9.5, width: step - 24, align: 'centre' };
  return {
    height: 100,
    draw(x, y) {
      for (const [index, signer] of signers.entries()) {
        rule(pdf, x + index * step, y + 60, style.width, colours.edge);
        stack([
          paragraph(pdf, say(`yearEnd.paper.signers.${signer}`), style),
          paragraph(pdf, say('yearEnd.paper.sign'), { ...style, size: 8, colour: colours.soft }),
        ]).draw(x + index * step, y + 64);
      }
    },
  };
}

export async function summaryPdf(
  translator: Translator,
  letterhead: Letterhead,
  { title, association, facts, tables }: Summary,
): Promise<Buffer> {
  const pdf = await openPdf(title, translator.locale);
  const text: Style = { size: 9.5, width: BODY.width };
  const opening = [
    paragraph(pdf, association, { ...text, size: 15, face: 'heading', lines: 2, smallest: 11 }),
    ...facts.map((fact) => paragraph(pdf, fact, text)),
  ];
  const scope = paragraph(pdf, translator.say('yearEnd.paper.scope'), { ...text, colour: colours.soft });
  const groups = [
    { parts: opening },
    ...tables.map((table) => tableGroup(pdf, table)),
    { parts: [space(14), scope, signatures(pdf, translator)] },
  ];
  const printedOn = translator.say('yearEnd.paper.printedOn', {
    date: wordDate(translator, letterhead.today),
  });
  for (const [index, page] of fillColumns(groups, { box: BODY, count: 1, gutter: 0 }).entries()) {
    addPage(pdf, letterhead, printedOn, title, index + 1);
    for (const { part, x, y } of page) part.draw(x, y);
  }
  return bytesOf(pdf);
}
