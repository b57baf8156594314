import {
  NOT_KNOWN,
  type ProfileField,
  phoneFields,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { ageOn } from '../../../shared/platform/dates.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { beside, type Fact, factRow, firstThatFits, space, stack } from '../../platform/pdf/blocks.ts';
import { type Box, colours, type Pdf } from '../../platform/pdf/document.ts';
import { portrait } from '../../platform/pdf/ornaments.ts';
import { type Block, paragraph, write } from '../../platform/pdf/text.ts';
import { joined } from '../../platform/pdf/wording.ts';
import { factOf, type Printed, withoutBlanks, wordField } from '../biodata/profile-facts.ts';

export interface Entry {
  number: number;
  details: Printed & { name: string; birthDate: string };
  hasContacts: boolean;
  /** Absent in a booklet without photos, which then keeps no room for them. */
  readPhoto: (() => Promise<Buffer | undefined>) | undefined;
}

export interface NumberedEntry extends Entry {
  serial: number;
}

const PHOTO = 116;

/** The consent page lists these, so the two change together. */
function factsOf(
  translator: Translator,
  { details, hasContacts }: Entry,
): Record<'left' | 'right' | 'below', Fact[]> {
  const { say } = translator;
  const one = (field: ProfileField): Fact => factOf(translator, details, field);
  const all = (...fields: ProfileField[]): string => {
    const known = fields.filter((field) => details[field] !== NOT_KNOWN);
    return joined([...new Set(known.map((field) => wordField(translator, details, field)))], ', ');
  };
  const contacts: Fact[] = [
    [say('pdf.biodata.contact'), all(...phoneFields, 'email')],
    [say('pdf.fields.address'), all('residingAddress')],
  ];
  return {
    left: withoutBlanks([
      [say('pdf.fields.born'), all('birthDate', 'birthTime')],
      ...(['birthPlace', 'heightInches', 'gotra', 'manglik', 'maritalStatus', 'nativePlace'] as const).map(
        one,
      ),
    ]),
    right: withoutBlanks([
      [say('labels.profile.education'), all('education') || all('educationLevel')],
      [say('labels.profile.job'), all('job', 'business')],
      [say('pdf.fields.income'), all('annualIncome')],
      [say('pdf.fields.father'), all('fathersName')],
      [say('pdf.fields.mother'), all('mothersName')],
      one('siblings'),
    ]),
    below: hasContacts ? withoutBlanks(contacts) : [],
  };
}

function table(
  pdf: Pdf,
  facts: ReturnType<typeof factsOf>,
  width: number,
  [size, lines]: [number, number],
): Block {
  const column = (rows: Fact[], room: number, most = lines): Block =>
    stack(
      rows.map((fact) => factRow(pdf, fact, { size, width: room, labelWidth: size * 7.5, lines: most })),
      0.6,
    );
  return stack([
    beside(column(facts.left, width * 0.52 - 6), width * 0.52, column(facts.right, width * 0.48)),
    space(4),
    column(facts.below, width, 2),
  ]);
}

/** Sizes of type, each with the lines that an answer may take. */
const fits: [number, number][] = [
  [8.5, 3],
  [8, 3],
  [7.5, 3],
  [7, 2],
  [7, 1],
  [6, 1],
];

export function drawEntry(
  pdf: Pdf,
  translator: Translator,
  today: string,
  entry: NumberedEntry,
  photo: Buffer | undefined,
  box: Box,
): void {
  const { details, serial } = entry;
  const indent = entry.readPhoto ? PHOTO + 16 : 0;
  const [x, width] = [box.x + indent, box.width - indent];
  if (entry.readPhoto) portrait(pdf, photo, box.x + 2, box.y + 8, PHOTO);

  pdf.roundedRect(x, box.y + 5, 34, 19, 4).fill(colours.action);
  write(pdf, String(serial), x, box.y + 7, {
    size: 10.5,
    width: 34,
    face: 'bold',
    align: 'centre',
    colour: colours.paper,
  });
  const name = paragraph(pdf, details.name, {
    size: 14.5,
    smallest: 9,
    lines: 1,
    width: width - 42,
    face: 'heading',
    colour: colours.action,
  });
  name.draw(x + 42, box.y + 14.5 - name.height / 2);
  const summary = joined([
    translator.say('profiles.sheet.number', { number: String(entry.number) }),
    translator.say('profiles.sheet.age', { age: ageOn(today, details.birthDate) }),
    details.location,
  ]);
  const top = write(pdf, summary, x, box.y + 27, { size: 8.5, width, face: 'bold', lines: 1 }) + 3;

  const facts = factsOf(translator, entry);
  firstThatFits(fits, box.y + box.height - top - 3, (fit) => table(pdf, facts, width, fit)).draw(x, top);
}
