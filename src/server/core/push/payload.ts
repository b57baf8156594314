import type { MailCode } from '../../../shared/platform/catalogues.ts';
import { declared } from '../../../shared/platform/declared.ts';
import { shorten } from '../../../shared/platform/text.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import type { Row } from '../../platform/db/tables.ts';
import { wordMessage } from '../../platform/mail/mail.ts';
import type { Reader } from '../../platform/services.ts';
import type { Account } from '../accounts/tables.ts';
import { readSettings } from '../association/queries.ts';
import { withFreshValues } from '../broadcasts/fresh-values.ts';

/** What the service worker shows. A later one with the same tag replaces it. */
interface Payload {
  title: string;
  body: string;
  path: string;
  tag: string;
}

/** Anyone near the phone can read its lock screen, so a message is discreet unless its feature says otherwise. */
const pushedInFull: Partial<Record<MailCode, true>> = declared('pushedInFull');

export async function payloadOf(reader: Reader, push: Row<'pushes'>, to: Account): Promise<Payload> {
  const settings = await readSettings(reader.db);
  const translator = translatorFor(to, settings);
  const { code, path } = push;
  if (!pushedInFull[code])
    return { title: settings.name, body: translator.say('letter.news'), path, tag: 'news' };
  const values = await withFreshValues(reader, push, translator);
  const { subject, text } = wordMessage(translator, code, values, settings.name);
  // A push holds 4 kB, and a character takes up to four bytes.
  return { title: shorten(subject, 150), body: shorten(text, 400), path, tag: push.id };
}
