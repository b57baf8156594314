import type { Language } from '../rules/languages.ts';
import { firstTerms } from './en/first-terms.ts';
import { log } from './en/log.ts';
import { letter, mails } from './en/mails.ts';
import { sheets } from './en/paperwork.ts';
import { pdf } from './en/print.ts';
import gu from './gu.json' with { type: 'json' };
import hi from './hi.json' with { type: 'json' };
import mr from './mr.json' with { type: 'json' };
import { screenMessages } from './screens.ts';

/** All that is translated. Only the command line's messages are not. */
export const english = { ...screenMessages, firstTerms, log, letter, mails, pdf, sheets };

export const catalogues: Record<Language, object> = { en: english, hi, mr, gu };
