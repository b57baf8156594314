import type { Settings } from '../../../shared/core/association/contract.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import type { Account, Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';

/** A setting that was never saved has its default, so a new one needs no migration. */
const defaults = {
  offerUpiApp: false,
  feeFemalePaise: null,
  minimumAgeMale: limits.youngestAge,
  minimumAgeFemale: limits.youngestAge,
  timeZone: 'Asia/Kolkata',
  mission: '',
  language: 'en',
  vision: '',
  grievanceName: '',
  grievanceEmail: '',
  grievancePhone: '',
  requireConfirmedEmail: false,
  requireTwoStepOfAdmins: false,
  retentionDays: 365,
  interestsPerWeek: 15,
  gotraRule: 'none',
  gotras: '',
  gunaMilan: true,
} satisfies Partial<Settings>;

export type FirstSettings = Omit<Settings, keyof typeof defaults> & Partial<Settings>;

export interface Association extends Omit<Row<'association'>, 'settings'> {
  settings: Settings;
}

let lastParsed: { text: string; settings: Settings } | undefined;

/** The text is read afresh every time, and parsed when it has changed. */
export function settingsIn(text: string): Settings {
  if (lastParsed?.text !== text)
    lastParsed = { text, settings: Object.freeze({ ...defaults, ...JSON.parse(text) }) };
  return lastParsed.settings;
}

export async function findAssociation(db: Db): Promise<Association | undefined> {
  const row = await db.selectFrom('association').selectAll().executeTakeFirst();
  return row && { ...row, settings: settingsIn(row.settings) };
}

export async function readAssociation(db: Db): Promise<Association> {
  const association = await findAssociation(db);
  if (!association) throw new Problem(409, 'notSetUp');
  return association;
}

export async function readSettings(db: Db): Promise<Settings> {
  return (await readAssociation(db)).settings;
}

/** The date by which ages are counted. */
export async function readToday(db: Db): Promise<string> {
  return dateIn((await readSettings(db)).timeZone);
}

export async function readTranslator(
  db: Db,
  person: Pick<Account, 'language'> | undefined,
): Promise<Translator> {
  return translatorFor(person, await readSettings(db));
}
