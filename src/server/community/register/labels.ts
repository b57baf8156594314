import { fold } from '../../../shared/platform/text.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { type People, peopleSeenBy, type SeenPerson } from '../../core/people/policy.ts';
import { numerically } from '../../core/roll/register-sheet.ts';
import type { Db } from '../../platform/db/tables.ts';
import { firstThatFits, stack } from '../../platform/pdf/blocks.ts';
import { A4, bytesOf, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { type Block, paragraph } from '../../platform/pdf/text.ts';
import { committee } from './selection.ts';

type Label = Pick<SeenPerson, 'name' | 'address' | 'area' | 'city' | 'householdNumber'>;

// The sheet that stationers sell as "24 labels, 64 × 34 mm" (Avery L7159).
const MM = 72 / 25.4;
const [COLUMNS, ROWS] = [3, 8];
const [WIDTH, HEIGHT, GAP, PADDING] = [63.5 * MM, 33.9 * MM, 2.5 * MM, 2.5 * MM];
const LEFT = (A4.width - COLUMNS * WIDTH - (COLUMNS - 1) * GAP) / 2;
const TOP = (A4.height - ROWS * HEIGHT) / 2;
/** At the last, the longest address that the register takes still fits. */
const SIZES = [10.5, 9.5, 8.5, 7.5, 6.5, 5.5, 5, 4.5, 4];

/** The head of each household in which someone was found, if it has an address. */
export function addressees(db: Db, found: People, today: string): People {
  return peopleSeenBy(db, committee, today)
    .whereRef('id', '=', 'headId')
    .where('address', 'is not', null)
    .where('householdId', 'in', found.select('householdId'));
}

/** By area, as they are handed out. */
export async function readLabels(db: Db, found: People, today: string): Promise<Label[]> {
  const labels = await addressees(db, found, today)
    .select(['name', 'address', 'area', 'city', 'householdNumber'])
    .execute();
  const orderOf = ({ city, area, householdNumber }: Label): string => [city, area, householdNumber].join(' ');
  return labels.sort((one, other) => numerically(orderOf(one), orderOf(other)));
}

/** The area and the city are added unless the address has them already. */
export function fullAddress({ address, area, city }: Pick<Label, 'address' | 'area' | 'city'>): string {
  const lines = (address ?? '').split('\n').map((line) => line.trim().replace(/,$/, ''));
  const places = [...new Set([area, city])].filter(
    (place) => place && !fold(address ?? '').includes(fold(place)),
  );
  return [...lines, ...places].filter(Boolean).join(', ');
}

function wordsOf(pdf: Pdf, label: Label, size: number): Block {
  const style = { size, width: WIDTH - 2 * PADDING, colour: '#000000' };
  return stack([
    paragraph(pdf, label.name, { ...style, face: 'bold' }),
    paragraph(pdf, fullAddress(label), style),
  ]);
}

export async function labelsPdf({ say, locale }: Translator, labels: Label[]): Promise<Buffer> {
  const pdf = await openPdf(say('register.file.labels'), locale);
  for (const [at, label] of labels.entries()) {
    const place = at % (COLUMNS * ROWS);
    if (place === 0) pdf.addPage();
    const words = firstThatFits(SIZES, HEIGHT - 2 * PADDING, (size) => wordsOf(pdf, label, size));
    const [column, row] = [place % COLUMNS, Math.floor(place / COLUMNS)];
    words.draw(LEFT + column * (WIDTH + GAP) + PADDING, TOP + row * HEIGHT + (HEIGHT - words.height) / 2);
  }
  return bytesOf(pdf);
}
