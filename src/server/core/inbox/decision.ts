import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { Decision } from '../../../shared/platform/admin-tables.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { groupBy } from '../../platform/group-by.ts';
import { type Mail, wordMessage } from '../../platform/mail/mail.ts';
import type { Services } from '../../platform/services.ts';
import type { Transaction } from '../../platform/transaction.ts';
import { readSettings } from '../association/queries.ts';

/** `more` are other mails to the same person, which go in the same message. */
export function whatsAppUrl(mail: Mail, settings: Settings, publicUrl: string, more: Mail[] = []): string {
  const [translator, association] = [translatorFor(mail.to, settings), settings.name];
  const mails = [mail, ...more];
  const texts = mails.map(
    ({ code, values }) => wordMessage(translator, code, values ?? {}, association).text,
  );
  const links = new Set(mails.map(({ path }) => publicUrl + path));
  const greeting = translator.say('letter.greeting', { name: mail.to.name });
  const message = [greeting, ...texts, ...links, association].join('\n\n');
  return whatsAppAddress({ phone: mail.to.phone, text: message });
}

/** Commits an admin's decision, and prepares a WhatsApp message to each person whom it was about. */
export function commitDecision(
  { write, config }: Services,
  work: (tx: Transaction) => Promise<unknown>,
  { oneForEachPerson = false } = {},
): Promise<Decision> {
  return write(async (tx) => {
    await work(tx);
    const settings = await readSettings(tx.db);
    const affected = tx.notified.filter((mail) => mail.aboutAccountId === undefined);
    const groups = oneForEachPerson
      ? [...groupBy(affected, ({ to }) => [to.id]).values()]
      : affected.map((mail) => [mail]);
    return {
      told: groups.flatMap(([mail, ...more]) =>
        mail ? { name: mail.to.name, whatsAppUrl: whatsAppUrl(mail, settings, config.publicUrl, more) } : [],
      ),
    };
  });
}
