import type { OfficeBearer } from '../../../shared/core/association/office-bearers.ts';
import type { BookletField, SponsorPlace } from '../../../shared/matrimony/booklet/design-choices.ts';
import type { BookletDesign } from '../../../shared/matrimony/booklet/design-contract.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import type { Letterhead } from '../../core/association/letterhead.ts';
import { batchesOf } from '../../platform/batches.ts';
import { stack } from '../../platform/pdf/blocks.ts';
import { bytesOf, bytesSoFar } from '../../platform/pdf/document.ts';
import { rule } from '../../platform/pdf/ornaments.ts';
import type { PdfProgress } from '../../platform/pdf/store-pages.ts';
import type { Block } from '../../platform/pdf/text.ts';
import { type Book, openBook } from './book.ts';
import { ENTRY_MARGIN, entryBlocks, type NumberedEntry } from './booklet-entry.ts';
import type { Entry } from './entry-facts.ts';
import { addCommittee, addMessage } from './front-pages.ts';
import { addIndex, type IndexLine } from './index-pages.ts';
import { addSponsorPages, type PrintedSponsor } from './sponsor-pages.ts';

export interface Contents {
  design: BookletDesign;
  entries: Entry[];
  officeBearers: OfficeBearer[];
  sponsors: PrintedSponsor[];
}

interface Section {
  heading: string;
  entries: NumberedEntry[];
}

const PHOTOS_AT_ONCE = 4;
/** Spare room is shared among a page's entries, up to this much for each. */
const MOST_SPACE = 36;

/** Serial numbers run on through the sections, so that a number called out at a gathering names one person. */
function sectionsOf(translator: Translator, { design, entries }: Contents): Section[] {
  let serial = 0;
  return ([design.first, design.first === 'Female' ? 'Male' : 'Female'] as const)
    .map((gender) => ({
      heading: translator.say(`pdf.booklet.${gender}`),
      entries: entries
        .filter(({ details }) => details.gender === gender)
        .map((entry) => ({ ...entry, serial: entry.serial ?? ++serial })),
    }))
    .filter((section) => section.entries.length > 0);
}

function addEntryPage(book: Book, heading: string, blocks: Block[]): void {
  const { pdf, body } = book;
  const spare = Math.min(MOST_SPACE, (body.height - stack(blocks).height) / blocks.length);
  book.addPage(heading, () => {
    let y = 0;
    for (const block of blocks) {
      if (y > 0) rule(pdf, 0, y, body.width);
      block.draw(0, y + spare / 2);
      y += block.height + spare;
    }
  });
}

/** Puts as many entries on a page as fit whole, notes them in the index, and pauses after each page. */
async function* addSection(
  book: Book,
  { heading, entries }: Section,
  fields: BookletField[],
  index: IndexLine[],
): AsyncGenerator<void> {
  const waiting: Block[] = [];
  const hasRoomFor = (block: Block): boolean =>
    stack([...waiting, block], 2 * ENTRY_MARGIN).height + 2 * ENTRY_MARGIN <= book.body.height;
  for (const batch of batchesOf(entries, PHOTOS_AT_ONCE)) {
    const photos = await Promise.all(batch.map(({ readPhoto }) => readPhoto?.()));
    for (const [at, entry] of batch.entries()) {
      for (const [part, block] of entryBlocks(book, entry, photos[at], fields).entries()) {
        if (waiting.length > 0 && !hasRoomFor(block)) yield addEntryPage(book, heading, waiting.splice(0));
        if (part === 0) index.push({ name: entry.details.name, serial: entry.serial, page: book.pages + 1 });
        waiting.push(block);
      }
    }
  }
  yield addEntryPage(book, heading, waiting);
}

async function* addPages(book: Book, contents: Contents, index: IndexLine[]): AsyncGenerator<void> {
  const { design, officeBearers, sponsors } = contents;
  const sponsorsAt = (place: SponsorPlace): AsyncGenerator<void> =>
    addSponsorPages(
      book,
      sponsors.filter((sponsor) => sponsor.place === place),
    );
  const sections = sectionsOf(book.translator, contents);
  book.addCover(
    sections.map(({ heading, entries }) =>
      book.translator.say('pdf.booklet.serials', {
        section: heading,
        count: entries.length,
        first: String(entries[0]?.serial),
        last: String(entries.at(-1)?.serial),
      }),
    ),
  );
  addMessage(book, design);
  if (design.committee) addCommittee(book, officeBearers);
  yield* sponsorsAt('front');
  for (const [at, section] of sections.entries()) {
    yield* addSection(book, section, design.fields, index);
    if (at === 0) yield* sponsorsAt('between');
  }
  addIndex(book, index);
  yield* sponsorsAt('back');
  while (design.multipleOfFour && book.pages % 4 > 0) book.addBlankPage();
}

/** Gives the PDF a page at a time, with the number of profiles drawn so far. */
export async function* bookletPdf(
  translator: Translator,
  letterhead: Letterhead,
  contents: Contents,
): AsyncGenerator<PdfProgress> {
  const book = await openBook(translator, letterhead, contents.design.title, contents.design.paper);
  const index: IndexLine[] = [];
  for await (const _ of addPages(book, contents, index))
    yield { content: bytesSoFar(book.pdf), done: index.length };
  yield { content: await bytesOf(book.pdf), done: index.length };
}
