import { defaultSettings, type Settings } from '../../../shared/core/association/all-settings.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { type Translator, translatorFor } from '../../../shared/platform/translator.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Recipient } from '../../platform/mail/mail.ts';

export interface Association extends Omit<Row<'association'>, 'settings'> {
  settings: Settings;
}

let lastParsed: { text: string; settings: Settings } | undefined;

/** The text is read afresh every time, and parsed when it has changed. */
function settingsIn(text: string): Settings {
  if (lastParsed?.text !== text)
    lastParsed = { text, settings: Object.freeze({ ...defaultSettings, ...JSON.parse(text) }) };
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
  person: Pick<Recipient, 'language'> | undefined,
): Promise<Translator> {
  return translatorFor(person, await readSettings(db));
}
