import { formatPhone, formatRupees } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { type Fact, factRow, space, stack } from '../../platform/pdf/blocks.ts';
import { A4, bytesOf, colours, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { emblem, frame } from '../../platform/pdf/ornaments.ts';
import { secondNameLine } from '../../platform/pdf/second-name.ts';
import { type Block, paragraph, type Style } from '../../platform/pdf/text.ts';
import { joined, wordDate } from '../../platform/pdf/wording.ts';
import { amountInWords } from './amount-in-words.ts';

export interface Receipt {
  number: string;
  association: {
    name: string;
    secondName?: string;
    contactEmail: string;
    contactNumber: string;
    address?: string;
    registrationNumber?: string;
    pan?: string;
    logo?: Buffer;
  };
  payerName: string;
  towards: string;
  /** Lines under the amount, such as a donor's direction. */
  notes?: string[];
  amountPaise: number;
  method: 'upi' | 'transfer' | 'cash' | 'cheque';
  reference: string | null;
  takenBy: string | null;
  receivedOn: string;
  issuedOn: string;
  cancelled: { on: string; reason: string } | null;
}

const [EDGE, LEFT, TOP] = [48, 88, 128];
const WIDTH = A4.width - 2 * LEFT;
const centred = { width: WIDTH, align: 'centre' } as const;

function factsOf(translator: Translator, receipt: Receipt): Fact[] {
  const { say } = translator;
  const facts: Fact[] = [
    [say('pdf.receipt.issuedOn'), wordDate(translator, receipt.issuedOn)],
    [say('pdf.receipt.payer'), receipt.payerName],
    [say('pdf.receipt.towards'), receipt.towards],
    [say('pdf.receipt.method'), say(`pdf.receipt.methods.${receipt.method}`)],
    [say('pdf.receipt.reference'), receipt.reference ?? ''],
    [say('pdf.receipt.receivedOn'), wordDate(translator, receipt.receivedOn)],
    [say('pdf.receipt.takenBy'), receipt.takenBy ?? ''],
  ];
  return facts.filter(([, value]) => value);
}

function letterhead({ say }: Translator, association: Receipt['association']): string[] {
  const { address = '', contactNumber, contactEmail, registrationNumber, pan } = association;
  return [
    address.split(/,?\s*\n\s*/).join(', '),
    joined([formatPhone(contactNumber), contactEmail]),
    joined([
      registrationNumber && say('pdf.receipt.registration', { number: registrationNumber }),
      pan && say('pdf.receipt.pan', { pan }),
    ]),
  ].filter(Boolean);
}

function panel(pdf: Pdf, heading: string, text: string, colour: string): Block {
  const style: Style = { ...centred, width: WIDTH - 32, size: 10.5, lines: 4, smallest: 8 };
  const inside = stack([
    paragraph(pdf, heading, { ...style, size: 24, face: 'heading', lines: 1, colour }),
    paragraph(pdf, text, style),
  ]);
  const height = inside.height + 22;
  return {
    height,
    draw(x, y) {
      pdf.roundedRect(x, y, WIDTH, height, 6);
      if (colour === colours.danger) pdf.lineWidth(2).stroke(colour);
      else pdf.fill(colours.wash);
      inside.draw(x + 16, y + 8);
    },
  };
}

function cancellation(pdf: Pdf, translator: Translator, { cancelled }: Receipt): Block[] {
  if (!cancelled) return [];
  const why = translator.say('pdf.receipt.cancelledOn', {
    date: wordDate(translator, cancelled.on),
    reason: cancelled.reason,
  });
  return [panel(pdf, translator.say('pdf.receipt.cancelled'), why, colours.danger), space(14)];
}

export async function receiptPdf(translator: Translator, receipt: Receipt): Promise<Buffer> {
  const { association, amountPaise } = receipt;
  const title = translator.say('pdf.receipt.title', { number: receipt.number });
  const pdf = await openPdf(title, translator.locale, new Date(receipt.issuedOn));
  const heading: Style = { ...centred, size: 20, face: 'heading', lines: 3, smallest: 11 };
  const small: Style = { ...centred, size: 9, colour: colours.soft, lines: 2 };
  const row = { size: 10.5, width: WIDTH, labelWidth: 130, lines: 4 };
  const body = stack([
    paragraph(pdf, association.name, { ...heading, colour: colours.action }),
    secondNameLine(pdf, association.secondName, { ...heading, size: 14, colour: colours.action }),
    ...letterhead(translator, association).map((line) => paragraph(pdf, line, { ...small, lines: 3 })),
    space(16),
    paragraph(pdf, title, { ...heading, size: 14 }),
    space(12),
    ...cancellation(pdf, translator, receipt),
    stack(
      factsOf(translator, receipt).map((fact) => factRow(pdf, fact, row)),
      5,
    ),
    space(16),
    panel(pdf, formatRupees(amountPaise), amountInWords(translator, amountPaise), colours.action),
    space(12),
    ...(receipt.notes ?? []).flatMap((note) => [
      paragraph(pdf, note, { ...centred, size: 9.5, lines: 4, smallest: 8 }),
      space(6),
    ]),
    paragraph(pdf, translator.say('pdf.receipt.unsigned'), small),
  ]);

  pdf.addPage();
  frame(pdf, { x: EDGE, y: EDGE - 12, width: A4.width - 2 * EDGE, height: TOP + body.height - 12 });
  emblem(pdf, association.logo, A4.width / 2, TOP - 50, 42);
  body.draw(LEFT, TOP);
  return bytesOf(pdf);
}
