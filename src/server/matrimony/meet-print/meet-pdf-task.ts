import { dateIn } from '../../../shared/platform/dates.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import type { Config } from '../../config.ts';
import { readLetterhead } from '../../core/association/letterhead.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Row } from '../../platform/db/tables.ts';
import { type PdfProgress, storePages } from '../../platform/pdf/store-pages.ts';
import type { Services } from '../../platform/services.ts';
import type { WithServices } from '../../platform/tasks/run-task.ts';
import { readDesign } from '../booklet/design.ts';
import { printBooklet } from '../booklet/print-booklet.ts';
import { readMeet, type StoredMeet } from '../meet/queries.ts';
import { readBadges } from './badges.ts';
import { badgesPdf } from './badges-pdf.ts';
import { readIntroductions } from './host-sheet.ts';
import { hostSheetPdf } from './host-sheet-pdf.ts';
import { printableEntriesIn } from './queries.ts';
import { meetPdfs } from './removal.ts';

interface Order {
  config: Config;
  pdf: Row<'meetPdfs'>;
  language: Language;
}

type Pages = AsyncIterable<PdfProgress>;

/** A supplement is slipped into the booklet, and does not repeat its front pages. */
const NO_FRONT = { messageText: '', committee: false };

/** The meet's consent covers the details and the photo. Contacts and answers need the standing consent to print. */
async function bookletPages(services: Services, { pdf, language }: Order, meet: StoredMeet): Promise<Pages> {
  const rows = await printableEntriesIn(services.db, pdf)
    .leftJoin('printConsents', 'printConsents.profileId', 'profiles.id')
    .select([
      'profiles.id',
      'number',
      'details',
      'serial',
      'bookletPhotoAt as photoAt',
      'contactsAt',
      'answersAt',
    ])
    .$narrowType<{ serial: number }>()
    .orderBy('serial')
    .execute();
  const isWhole = pdf.kind === 'booklet';
  const design = {
    ...(await readDesign(services.db)),
    ...(isWhole ? { title: meet.title } : { title: pdf.title, ...NO_FRONT }),
    order: 'number',
    first: 'Female',
  } as const;
  const date = dateIn((await readSettings(services.db)).timeZone, new Date(meet.startsAt));
  return printBooklet(services, { language, design, date, withSponsors: isWhole }, rows);
}

async function pagesOf(services: Services, order: Order): Promise<Pages> {
  const { db } = services;
  const { kind, meetId } = order.pdf;
  const meet = await readMeet(db, meetId);
  if (kind === 'booklet' || kind === 'supplement') return bookletPages(services, order, meet);
  const translator = translatorOf(order.language);
  const entries = printableEntriesIn(db, order.pdf);
  if (kind !== 'hostSheet') return badgesPdf(translator, await readBadges(services, meetId, entries));
  const introductions = await readIntroductions(db, translator, meetId, entries);
  return hostSheetPdf(translator, await readLetterhead(services), meet.title, introductions);
}

export function run(order: Order, withServices: WithServices): Promise<void> {
  return withServices(order.config, async (services) =>
    storePages(services, meetPdfs, order.pdf.id, await pagesOf(services, order)),
  );
}
