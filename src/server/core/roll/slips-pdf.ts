import { setImmediate as breathe } from 'node:timers/promises';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { beside, firstThatFits, stack } from '../../platform/pdf/blocks.ts';
import { A4, bytesOf, colours, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { rangoli, rule } from '../../platform/pdf/ornaments.ts';
import { type Block, paragraph, write } from '../../platform/pdf/text.ts';
import { wordDate } from '../../platform/pdf/wording.ts';

export interface Slip {
  name: string;
  username: string;
  phone: string;
  link: string;
  /** To type where the link's picture will not scan. */
  code: string;
  expiresOn: string;
}

interface Sender {
  name: string;
  contactNumber: string;
}

// Strips, so that straight cuts part them.
const ON_A_PAGE = 5;
const [LEFT, TOP, QR] = [36, 16, 104];
const HEIGHT = (A4.height - 2 * TOP) / ON_A_PAGE;
const WIDTH = A4.width - 2 * LEFT - QR - 24;

function wordsOf(pdf: Pdf, translator: Translator, sender: Sender, slip: Slip, size: number): Block {
  const { say } = translator;
  const { username, phone } = slip;
  const site = new URL(slip.link).host;
  const steps = [
    `${say('pdf.slip.scan')} ${say('pdf.slip.orType', { address: `${site}/join` })}`,
    say('pdf.slip.choose'),
    phone
      ? say('pdf.slip.logInByPhone', { site, username, phone: formatPhone(phone) })
      : say('pdf.slip.logIn', { site, username }),
  ].map((step, at) =>
    beside(
      paragraph(pdf, String(at + 1), { size, width: 12, face: 'bold', colour: colours.action }),
      13,
      paragraph(pdf, step, { size, width: WIDTH - 13, lines: 3 }),
    ),
  );
  const note = say('pdf.slip.note', {
    date: wordDate(translator, slip.expiresOn),
    phone: formatPhone(sender.contactNumber),
  });
  const small = { size: size * 0.85, width: WIDTH, colour: colours.soft, lines: 2 };
  const name = { size: size * 1.6, width: WIDTH, face: 'heading', lines: 2, smallest: size } as const;
  return stack([paragraph(pdf, slip.name, name), ...steps, paragraph(pdf, note, small)], 2);
}

export async function slipsPdf(translator: Translator, association: Sender, slips: Slip[]): Promise<Buffer> {
  const { qrCode } = await import('../../platform/pdf/qr.ts');
  const pdf = (await openPdf(translator.say('pdf.slip.title'), translator.locale)).addPage();
  const invites = translator.say('pdf.slip.invites', { association: association.name });
  const heading = {
    size: 11,
    width: WIDTH - 24,
    face: 'heading',
    colour: colours.action,
    lines: 1,
    smallest: 8,
  } as const;
  const code = { size: 11, width: QR + 32, face: 'bold', align: 'centre', lines: 1, smallest: 8 } as const;

  for (const [at, slip] of slips.entries()) {
    const place = at % ON_A_PAGE;
    if (at > 0 && place === 0) await breathe(pdf.addPage());
    const top = TOP + place * HEIGHT;
    rangoli(pdf, LEFT + 9, top + 22, 18);
    write(pdf, invites, LEFT + 24, top + 14, heading);
    firstThatFits([10.5, 9.5, 8.5, 7.5, 6.5], HEIGHT - 42, (size) =>
      wordsOf(pdf, translator, association, slip, size),
    ).draw(LEFT, top + 35);
    const qrTop = top + (HEIGHT - QR) / 2 - 8;
    qrCode(pdf, slip.link, A4.width - LEFT - QR, qrTop, QR);
    write(pdf, slip.code, A4.width - LEFT - QR - 16, qrTop + QR + 6, code);
    if (place < ON_A_PAGE - 1) {
      rule(pdf.dash(3, { space: 4 }), 0, top + HEIGHT, A4.width, colours.edge);
      pdf.undash();
    }
  }
  return bytesOf(pdf);
}
