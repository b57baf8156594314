import { deepmerge } from 'deepmerge-ts';
import * as features from '../features.ts';
import type { Intersection } from './intersection.ts';
import { type Language, languageCodes } from './languages.ts';
import type { MessageKey } from './message-key.ts';

/** Every feature's English. Several features add to the sections `errors`, `mails`, `log` and `labels`. */
export type Messages = Intersection<(typeof features)[keyof typeof features]['messages']['en']>;
export type ErrorCode = keyof Messages['errors'];
export type MailCode = keyof Messages['mails'];
export type LogCode = MessageKey<Messages['log']>;

/** All that is translated. Only the command line's messages are not. */
export const catalogues = Object.fromEntries(
  languageCodes.map((language) => [
    language,
    deepmerge(...Object.values(features).map(({ messages }): object => messages[language])),
  ]),
) as Record<Language, object>;

export const english = catalogues.en as Messages;

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(english.errors, code);
}

export function hasTitle(code: string): code is keyof Messages['errorTitles'] {
  return Object.hasOwn(english.errorTitles, code);
}
