import type { BookletDesign } from '../../../shared/matrimony/booklet/design-contract.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { readLetterhead } from '../../core/association/letterhead.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { PdfProgress } from '../../platform/pdf/store-pages.ts';
import type { Services } from '../../platform/services.ts';
import { printPhoto } from '../biodata/print-photo.ts';
import { detailsOf } from '../profiles/details.ts';
import { questionFacts } from '../questions/labels.ts';
import { listQuestions } from '../questions/queries.ts';
import { bookletPdf } from './booklet-pdf.ts';
import type { Entry } from './entry-facts.ts';
import { sponsorKey } from './sponsor-pictures.ts';
import { listSponsors } from './sponsors.ts';
import { inTownOrder } from './town-order.ts';

export interface Edition {
  language: Language;
  design: BookletDesign;
  withSponsors: boolean;
  /** For the cover and the ages, in place of today. */
  date?: string;
}

/** A profile, with what its owner agreed to have printed. */
type AgreedProfile = Pick<Row<'profiles'>, 'id' | 'number' | 'details'> &
  Pick<Row<'printConsents'>, 'photoAt' | 'contactsAt' | 'answersAt'> &
  Pick<Entry, 'serial'>;

async function entriesOf(
  services: Services,
  { language, design }: Edition,
  rows: AgreedProfile[],
): Promise<Entry[]> {
  const questions = (await listQuestions(services.db)).filter((one) => design.questionIds.includes(one.id));
  const translator = translatorOf(language);
  const entries = rows.map((row) => ({
    number: row.number ?? 0,
    serial: row.serial,
    // The long answers are not printed, and would be most of the memory.
    details: { ...detailsOf(row), aboutMe: '', expectations: '', fathersAddress: '' },
    answers:
      row.answersAt && questions.length > 0 ? questionFacts(translator, questions, detailsOf(row)) : [],
    hasContacts: design.contacts && row.contactsAt !== null,
    readPhoto: design.photos ? photoReader(services, row.photoAt && row.id) : undefined,
  }));
  return design.order === 'town' ? inTownOrder(entries, translator.locale) : entries;
}

function photoReader(services: Services, profileId: string | null): Entry['readPhoto'] {
  return async () => (profileId ? printPhoto(services, profileId) : undefined);
}

/** The pages of a booklet of these profiles, which the caller has chosen and put in order. */
export async function printBooklet(
  services: Services,
  edition: Edition,
  rows: AgreedProfile[],
): Promise<AsyncIterable<PdfProgress>> {
  const { db, files } = services;
  const sponsors = edition.withSponsors ? await listSponsors(db) : [];
  const letterhead = await readLetterhead(services);
  if (edition.date) letterhead.today = edition.date;
  return bookletPdf(translatorOf(edition.language), letterhead, {
    design: edition.design,
    entries: await entriesOf(services, edition, rows),
    officeBearers: (await readSettings(db)).officeBearers,
    sponsors: sponsors.map((sponsor) => ({
      ...sponsor,
      read: () => files.read(sponsorKey(sponsor.id, 'print')),
    })),
  });
}
