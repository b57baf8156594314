import { deepmerge } from 'deepmerge-ts';
import { accounts } from '../core/accounts/feature.ts';
import { association } from '../core/association/feature.ts';
import { admins } from '../core/committee/feature.ts';
import { home } from '../core/home/feature.ts';
import { notices } from '../core/inbox/feature.ts';
import { logs } from '../core/logs/feature.ts';
import { mail } from '../core/mail/feature.ts';
import { membership } from '../core/membership/feature.ts';
import { payments } from '../core/payments/feature.ts';
import { roll } from '../core/roll/feature.ts';
import { setup } from '../core/setup/feature.ts';
import { statements } from '../core/statements/feature.ts';
import { terms } from '../core/terms/feature.ts';
import { print } from '../matrimony/booklet/feature.ts';
import { browsing } from '../matrimony/browsing/feature.ts';
import { horoscope } from '../matrimony/horoscope/feature.ts';
import { interests } from '../matrimony/interests/feature.ts';
import { matching } from '../matrimony/matching/feature.ts';
import { families } from '../matrimony/profile-options/feature.ts';
import { profiles } from '../matrimony/profiles/feature.ts';
import { safety } from '../matrimony/safety/feature.ts';
import { backups } from '../upkeep/backups/feature.ts';
import { erasure } from '../upkeep/erasure/feature.ts';
import { overview } from '../upkeep/overview/feature.ts';
import { common } from './common/feature.ts';
import { images } from './images/feature.ts';
import { type Language, languageCodes } from './languages.ts';
import type { MessageKey } from './message-key.ts';
import { tables } from './spreadsheets/feature.ts';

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
