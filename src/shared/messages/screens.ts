import { accounts, erasure, membership, security, settings } from './en/accounts.ts';
import { association, setup, terms } from './en/association.ts';
import { admins, backups, logs, mail, notices, overview } from './en/committee.ts';
import { common, shell } from './en/common.ts';
import { errors, errorTitles } from './en/errors.ts';
import { labels } from './en/labels.ts';
import { families, horoscope, interests, matching, safety } from './en/matchmaking.ts';
import { browsing, home, payments, profiles } from './en/matrimony.ts';
import { roll, statements } from './en/paperwork.ts';
import { print } from './en/print.ts';

/** The part of the catalogue that the browser loads. Mails and log entries are worded on the server. */
export const screenMessages = {
  roll,
  statements,
  print,
  families,
  horoscope,
  interests,
  matching,
  safety,
  accounts,
  admins,
  association,
  backups,
  browsing,
  common,
  erasure,
  errors,
  errorTitles,
  home,
  labels,
  logs,
  mail,
  membership,
  notices,
  overview,
  payments,
  profiles,
  security,
  settings,
  setup,
  shell,
  terms,
};
