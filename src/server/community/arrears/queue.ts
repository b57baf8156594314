import { financialYearOf } from '../../../shared/core/payments/financial-year.ts';
import type { QueueState, Step } from '../../../shared/core/send-next/queue.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { whatsAppUrl } from '../../core/inbox/decision.ts';
import { dueAmong, type SendQueue } from '../../core/send-next/queue.ts';
import { takeStep } from '../../core/send-next/steps.ts';
import { notFound } from '../../platform/http/problem.ts';
import { joined, wordDate } from '../../platform/pdf/wording.ts';
import type { Services } from '../../platform/services.ts';
import { type Adult, type Family, noteReminded, readFamilies, reminderOf } from './families.ts';

/** By the id of the one person in each household who gets the message. */
type Contacts = Map<string, { family: Family; adult: Adult }>;

function contactsOf(families: Family[]): Contacts {
  return new Map(
    families.flatMap((family) => {
      const adult = family.adults.find(({ phone }) => phone);
      return adult && !family.isClaimed ? [[adult.id, { family, adult }] as const] : [];
    }),
  );
}

function queueOf(contacts: Contacts, year: number, publicUrl: string): SendQueue {
  return {
    // Each year begins afresh.
    name: `dues ${year}`,
    due: () => dueAmong([...contacts.keys()]),
    async prepare(tx, volunteer, personId) {
      const { family, adult } = contacts.get(personId) ?? notFound();
      const settings = await readSettings(tx.db);
      const translator = translatorFor(volunteer, settings);
      const reminder = reminderOf(family);
      const mailedOn = family.mailedAt && dateIn(settings.timeZone, new Date(family.mailedAt));
      return {
        whatsAppUrl: whatsAppUrl(
          { ...reminder, to: { ...adult, phone: adult.phone ?? '' } },
          settings,
          publicUrl,
        ),
        notes: [
          joined([reminder.values.amount, reminder.values.years]),
          ...(mailedOn ? [translator.say('arrears.mailedOn', { date: wordDate(translator, mailedOn) })] : []),
        ],
      };
    },
    async onOpened(tx, volunteer, personId) {
      const contact = contacts.get(personId);
      if (!contact) return;
      await noteReminded(tx, contact.family, 'whatsAppAt');
      await tx.log(volunteer, 'arrears.whatsAppOpened', null);
    },
  };
}

/** Who owes is read before the write, which would otherwise keep every other one waiting. */
export async function takeReminderStep(
  { db, write, config }: Services,
  volunteer: Account,
  step: Step,
): Promise<QueueState> {
  const contacts = contactsOf(await readFamilies(db));
  const queue = queueOf(contacts, financialYearOf(await readToday(db)), config.publicUrl);
  return write((tx) => takeStep(tx, queue, volunteer, step));
}
