import { createTranslator } from 'use-intl/core';
import { catalogues, type Messages } from './catalogues.ts';
import { type Language, languages } from './languages.ts';
import type { MessageKey } from './message-key.ts';
import type { Values } from './problem.ts';
import { terminal } from './terminal.ts';

const untranslated = { terminal };

/** One language's words, and the locale of its dates and numbers. */
export interface Translator {
  language: Language;
  locale: string;
  // Values are read back from the database, so they cannot be typed message by message.
  say(key: MessageKey<Messages & typeof untranslated>, values?: Values): string;
}

const translators = new Map<Language, Translator>();

export function translatorOf(language: Language): Translator {
  const { locale } = languages[language];
  const translator = translators.get(language) ?? {
    language,
    locale,
    say: createTranslator({
      locale,
      messages: { ...catalogues[language], ...untranslated },
    }) as unknown as Translator['say'],
  };
  translators.set(language, translator);
  return translator;
}

/** Someone's own language, or else the association's. */
export function translatorFor(
  person: { language: Language | null } | undefined,
  association: { language: Language },
): Translator {
  return translatorOf(person?.language ?? association.language);
}

/** English, for the terminal and the API's errors. The browser words an error from its code. */
export const inEnglish: Translator['say'] = translatorOf('en').say;

/** A list of changed fields is stored as `account.name,account.phone`, and worded when it is shown. */
export function withFieldLabels({ say }: Translator, values: Values): Values {
  if (typeof values.fields !== 'string' || values.fields === '') return values;
  const names = values.fields.split(',').map((field) => say(`labels.${field as 'account.name'}`));
  return { ...values, fields: names.join(', ') };
}

export function fieldList(area: keyof Messages['labels'], fields: string[]): string {
  return fields.map((field) => `${area}.${field}`).join(',');
}
