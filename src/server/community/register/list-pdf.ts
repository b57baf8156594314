import { ageOn } from '../../../shared/platform/dates.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { People } from '../../core/people/policy.ts';
import { A4, bytesOf, colours, openPdf, type Pdf } from '../../platform/pdf/document.ts';
import { rule } from '../../platform/pdf/ornaments.ts';
import { type Block, paragraph, type Style, write } from '../../platform/pdf/text.ts';
import { wordDate } from '../../platform/pdf/wording.ts';
import { fullAddress } from './labels.ts';

const [MARGIN, GUTTER, PADDING] = [36, 7, 3];
const WIDTH = A4.width - 2 * MARGIN;
const COLUMN_WIDTHS = [32, 140, 30, 52, 48, 84, 137];

function rowOf(pdf: Pdf, cells: string[], style: Partial<Style> = {}): Block {
  const blocks = COLUMN_WIDTHS.map((width, at) =>
    paragraph(pdf, cells[at] ?? '', { size: 8.5, width: width - GUTTER, ...style }),
  );
  const height = Math.max(...blocks.map((block) => block.height)) + 2 * PADDING;
  return {
    height,
    draw(x, y) {
      let left = x;
      for (const [at, block] of blocks.entries()) {
        block.draw(left, y + PADDING);
        left += COLUMN_WIDTHS[at] ?? 0;
      }
      rule(pdf, x, y + height, WIDTH, colours.line);
    },
  };
}

/** In the order of the screen, and numbered, so that it can be ticked off at a door. */
export async function listPdf(
  translator: Translator,
  association: string,
  found: People,
  today: string,
): Promise<Buffer> {
  const { say, locale } = translator;
  const people = await found
    .select([
      'name',
      'birthDate',
      'deathRecordedAt',
      'memberNumber',
      'householdNumber',
      'phone',
      'address',
      'area',
      'city',
    ])
    .orderBy('nameKey')
    .orderBy('id')
    .execute();
  const pdf = await openPdf(say('register.title'), locale);
  const labels = [
    'labels.person.name',
    'register.filter.age',
    'labels.person.memberNumber',
    'labels.household.number',
    'labels.person.phone',
    'labels.household.address',
  ] as const;
  const headings = rowOf(pdf, ['', ...labels.map((key) => say(key))], { face: 'bold', size: 8 });
  const about = [
    say('register.title'),
    say('register.people', { count: people.length }),
    wordDate(translator, today),
  ];

  let [page, top] = [0, A4.height];
  function turnPage(): void {
    pdf.addPage();
    top = write(pdf, association, MARGIN, MARGIN - 8, {
      size: 14,
      width: WIDTH,
      face: 'heading',
      colour: colours.action,
      lines: 1,
      smallest: 9,
    });
    const soft = { size: 9, width: WIDTH, colour: colours.soft };
    write(pdf, String(++page), MARGIN, top, { ...soft, align: 'right' });
    top = write(pdf, about.join(' · '), MARGIN, top, soft) + 6;
    headings.draw(MARGIN, top);
    top += headings.height;
  }

  for (const [at, person] of people.entries()) {
    const { name, birthDate, deathRecordedAt } = person;
    const row = rowOf(pdf, [
      String(at + 1),
      deathRecordedAt ? say('people.late', { name }) : name,
      birthDate && !deathRecordedAt ? String(ageOn(today, birthDate)) : '',
      person.memberNumber ?? '',
      person.householdNumber ?? '',
      formatPhone(person.phone ?? ''),
      fullAddress(person),
    ]);
    if (top + row.height > A4.height - MARGIN) turnPage();
    row.draw(MARGIN, top);
    top += row.height;
  }
  return bytesOf(pdf);
}
