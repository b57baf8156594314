import { createTranslator } from 'use-intl/core';
import type { Values } from '../contract/problem.ts';
import { firstTerms } from './en/first-terms.ts';
import type { labels } from './en/labels.ts';
import { log } from './en/log.ts';
import { letter, mails } from './en/mails.ts';
import { sheets } from './en/paperwork.ts';
import { pdf } from './en/print.ts';
import { terminal } from './en/terminal.ts';
import type { MessageKey } from './message-key.ts';
import { screenMessages } from './screens.ts';

const messages = { ...screenMessages, firstTerms, log, letter, mails, pdf, sheets, terminal };

// Values are read back from the database, so they cannot be typed message by message.
const translate = createTranslator({ locale: 'en-IN', messages }) as unknown as (
  key: string,
  values?: Values,
) => string;

/** Words a message for a mail, the log, an error or the terminal. */
export function words(key: MessageKey<typeof messages>, values?: Values): string {
  return translate(key, values);
}

/** One language's words, and the locale of its dates and numbers. */
export interface Voice {
  locale: string;
  say: typeof words;
}

export const english: Voice = { locale: 'en-IN', say: words };

/** A list of changed fields is stored as `profile.job,profile.gotra`, and worded when it is shown. */
export function withFieldLabels(values: Values): Values {
  if (typeof values.fields !== 'string') return values;
  const names = values.fields.split(',').map((field) => translate(`labels.${field}`));
  return { ...values, fields: names.join(', ') };
}

export function fieldList(area: keyof typeof labels, fields: string[]): string {
  return fields.map((field) => `${area}.${field}`).join(',');
}
