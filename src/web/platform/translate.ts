import loaders from 'virtual:messages';
import { createTranslator } from 'use-intl/core';
import type { ErrorCode } from '../../shared/platform/catalogues.ts';
import type { Language } from '../../shared/platform/languages.ts';
import { asLanguage, languages } from '../../shared/platform/languages.ts';
import type { ScreenMessages } from '../../shared/platform/message-sections.ts';
import type { Values } from '../../shared/platform/problem.ts';
import { createStore } from './store.ts';

export let language: Language = asLanguage(document.documentElement.lang) ?? 'en';
export let locale: string = languages[language].locale;

/** Words a message. It is no hook, so toasts and dialogs can use it outside a component. */
export let t = createTranslator({ locale, messages: {} as ScreenMessages });

const shown = createStore<Language>(language);
let wanted: Language = language;
let needsRest = false;

/** Draws the component again when the language changes. */
export const useLanguage: () => Language = shown.useValue;

export async function loadLanguage(next: Language = wanted): Promise<void> {
  wanted = next;
  const withRest = needsRest;
  const parts = await Promise.all([loaders[next].first(), withRest ? loaders[next].rest() : undefined]);
  if (next !== wanted || withRest !== needsRest) return loadLanguage();
  language = next;
  locale = languages[next].locale;
  t = createTranslator({ locale, messages: { ...parts[0].default, ...parts[1]?.default } as ScreenMessages });
  document.documentElement.lang = next;
  shown.set(next);
}

/** The words of every screen but log-in. */
export function loadScreenMessages(): Promise<void> {
  needsRest = true;
  return loadLanguage();
}

/** For a key that comes from data, such as a stored choice. */
export function wordIfKnown(key: string): string | undefined {
  return /^[\w. ]+$/.test(key) && t.has(key as never) ? t(key as never) : undefined;
}

/** A code that this tab does not know comes from a newer server. */
export function wordError({ code, values }: { code: string; values?: Values | undefined }): string {
  const key = `errors.${code as ErrorCode}` as const;
  return t(t.has(key) ? key : 'errors.unexpected', values as never);
}
