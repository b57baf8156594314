import type { Terms } from '../../../shared/core/terms/contract.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { inEnglish, translatorOf } from '../../../shared/platform/translator.ts';
import type { Db } from '../../platform/db/tables.ts';

// The standard wording is stored in English. New matter is a part of its own, so that an older notice stays translated.

type Part =
  | 'privacyNotice'
  | 'registerNotice'
  | 'booksNotice'
  | 'newsNotice'
  | 'eventsNotice'
  | 'optionalNotice'
  | 'termsOfUse';

const NEWER_PARTS: Part[] = ['registerNotice', 'booksNotice', 'newsNotice', 'eventsNotice', 'optionalNotice'];
const PRESENT_NOTICE: Part[] = ['privacyNotice', ...NEWER_PARTS];
/** What any release has stored. */
const STANDARD_TEXTS: Part[][] = [PRESENT_NOTICE, ['privacyNotice'], ['termsOfUse']];

function wordParts(parts: Part[], association: string, language: Language = 'en'): string {
  return parts.map((part) => translatorOf(language).say(`firstTerms.${part}`, { association })).join('\n\n');
}

export function standardTerms(association: string): Pick<Terms, 'privacyNotice' | 'termsOfUse'> {
  return {
    privacyNotice: wordParts(PRESENT_NOTICE, association),
    termsOfUse: wordParts(['termsOfUse'], association),
  };
}

/** An association's own words stay as it wrote them. */
export function translated(terms: Terms, association: string, language?: Language): Terms {
  function inLanguage(text: string): string {
    const parts = STANDARD_TEXTS.find((standard) => wordParts(standard, association) === text);
    return parts ? wordParts(parts, association, language) : text;
  }
  return {
    ...terms,
    privacyNotice: inLanguage(terms.privacyNotice),
    termsOfUse: inLanguage(terms.termsOfUse),
  };
}

/** The parts that no version has held, so that a committee which then rewords one is not asked again. */
export async function newerWording(db: Db, language: Language = 'en'): Promise<string | null> {
  const versions = await db.selectFrom('terms').select('privacyNotice').execute();
  const missing = NEWER_PARTS.filter(
    (part) => !versions.some(({ privacyNotice }) => privacyNotice.includes(inEnglish(`firstTerms.${part}`))),
  );
  return wordParts(missing, '', language) || null;
}
