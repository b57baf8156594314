import { accounts, erasure, membership, security, settings } from './en/accounts.ts';
import { association, contact, setup, terms } from './en/association.ts';
import { admins, backups, logs, mail, notices, overview } from './en/committee.ts';
import { common, shell } from './en/common.ts';
import { errors, errorTitles } from './en/errors.ts';
import { labels } from './en/labels.ts';
import { families, horoscope, interests, matching, safety } from './en/matchmaking.ts';
import { browsing, home, payments, profiles } from './en/matrimony.ts';
import { roll, statements } from './en/paperwork.ts';
import { print } from './en/print.ts';

/** What the shell and the log-in screen need, which is all that a first visit loads. */
export const firstMessages = {
  accounts,
  common,
  contact,
  errors,
  errorTitles,
  labels,
  notices,
  security,
  setup,
  shell,
};

/** The part of the catalogue that the browser loads. Mails, PDFs and log entries are worded on the server. */
export const screenMessages = {
  ...firstMessages,
  admins,
  association,
  backups,
  browsing,
  erasure,
  families,
  home,
  horoscope,
  interests,
  logs,
  mail,
  matching,
  membership,
  overview,
  payments,
  print,
  profiles,
  roll,
  safety,
  settings,
  statements,
  terms,
};
