import { deepmerge } from 'deepmerge-ts';
import { type Language, languageCodes } from '../rules/languages.ts';
import { accounts } from './accounts/index.ts';
import { admins } from './admins/index.ts';
import { association } from './association/index.ts';
import { backups } from './backups/index.ts';
import { browsing } from './browsing/index.ts';
import { common } from './common/index.ts';
import { erasure } from './erasure/index.ts';
import { families } from './families/index.ts';
import { home } from './home/index.ts';
import { horoscope } from './horoscope/index.ts';
import { images } from './images/index.ts';
import { interests } from './interests/index.ts';
import { logs } from './logs/index.ts';
import { mail } from './mail/index.ts';
import { matching } from './matching/index.ts';
import { membership } from './membership/index.ts';
import type { MessageKey } from './message-key.ts';
import { notices } from './notices/index.ts';
import { overview } from './overview/index.ts';
import { payments } from './payments/index.ts';
import { print } from './print/index.ts';
import { profiles } from './profiles/index.ts';
import { roll } from './roll/index.ts';
import { safety } from './safety/index.ts';
import { setup } from './setup/index.ts';
import { statements } from './statements/index.ts';
import { tables } from './tables/index.ts';
import { terms } from './terms/index.ts';

const features = [
  accounts,
  admins,
  association,
  backups,
  browsing,
  common,
  erasure,
  families,
  home,
  horoscope,
  images,
  interests,
  logs,
  mail,
  matching,
  membership,
  notices,
  overview,
  payments,
  print,
  profiles,
  roll,
  safety,
  setup,
  statements,
  tables,
  terms,
];

type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** Every feature's English. Several features add to the sections `errors`, `mails`, `log` and `labels`. */
export type Messages = Intersection<(typeof features)[number]['en']>;
export type ErrorCode = keyof Messages['errors'];
export type MailCode = keyof Messages['mails'];
export type LogCode = MessageKey<Messages['log']>;

/** All that is translated. Only the command line's messages are not. */
export const catalogues = Object.fromEntries(
  languageCodes.map((language) => [
    language,
    deepmerge(...features.map((feature): object => feature[language])),
  ]),
) as Record<Language, object>;

export const english = catalogues.en as Messages;

export function isErrorCode(code: string): code is ErrorCode {
  return Object.hasOwn(english.errors, code);
}

export function hasTitle(code: string): code is keyof Messages['errorTitles'] {
  return Object.hasOwn(english.errorTitles, code);
}
