import type { Terms } from '../../../shared/core/terms/contract.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { inEnglish, translatorOf } from '../../../shared/platform/translator.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../association/queries.ts';
import { agreeToTerms, publishTerms, readTerms } from './commands.ts';

/** An association's own words stay as it wrote them. */
function translated(terms: Terms, association: string, language: Language = 'en'): Terms {
  const inLanguage = (document: 'privacyNotice' | 'termsOfUse'): string =>
    terms[document] === inEnglish(`firstTerms.${document}`, { association })
      ? translatorOf(language).say(`firstTerms.${document}`, { association })
      : terms[document];
  return { ...terms, privacyNotice: inLanguage('privacyNotice'), termsOfUse: inLanguage('termsOfUse') };
}

export function termsRoutes(route: Route, { db, write }: Services): void {
  route('GET /api/terms', async ({ query }) =>
    translated(await readTerms(db), (await readSettings(db)).name, query.language),
  );

  route('POST /api/terms/agreement', ({ caller, body }) =>
    write((tx) => agreeToTerms(tx, caller.id, body.version)),
  );

  route('POST /api/admin/terms', ({ caller, body }) => write((tx) => publishTerms(tx, caller, body)));
}
