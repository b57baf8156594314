import { headsOf } from '../../../shared/community/events/replies.ts';
import type { QueueState, Step } from '../../../shared/core/send-next/queue.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { readSettings } from '../../core/association/queries.ts';
import { whatsAppUrl } from '../../core/inbox/decision.ts';
import { dueAmong, type SendQueue } from '../../core/send-next/queue.ts';
import { takeStep } from '../../core/send-next/steps.ts';
import { findRow } from '../../platform/db/rows.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import type { Services } from '../../platform/services.ts';
import { isComing } from '../events/queries.ts';
import type { CalendarEvent, Reply } from '../events/tables.ts';
import { type Member, type Party, readParties } from './parties.ts';
import { occasionOf, reminderOf } from './reminders.ts';

/** By the id of the one person in each household who gets the message. */
type Contacts = Map<string, { adult: Member; reply: Reply }>;

/** It is whoever answered, or else the first adult with a phone. */
function contactsOf(parties: Required<Party>[]): Contacts {
  return new Map(
    parties.flatMap(({ reply, people }) => {
      const adults = people.filter(({ phone, isAdult }) => phone && isAdult);
      const adult =
        adults.find(({ accountId }) => accountId && accountId === reply.answeredById) ?? adults[0];
      return adult && reply.status === 'going' ? [[adult.id, { adult, reply }] as const] : [];
    }),
  );
}

function queueOf(event: CalendarEvent, contacts: Contacts, publicUrl: string): SendQueue {
  return {
    // An event that moves begins afresh.
    name: `event ${occasionOf(event)}`,
    due: () => dueAmong([...contacts.keys()]),
    async prepare(tx, volunteer, personId) {
      const { adult, reply } = contacts.get(personId) ?? notFound();
      const settings = await readSettings(tx.db);
      const language = (await findRow(tx.db, 'accounts', { id: adult.accountId ?? '' }))?.language ?? null;
      const to = { ...adult, language, phone: adult.phone ?? '', email: null };
      const reminder = reminderOf(tx, event, settings.timeZone);
      const values = reminder.values(translatorFor(to, settings));
      return {
        whatsAppUrl: whatsAppUrl({ ...reminder, values, to }, settings, publicUrl),
        notes: [translatorFor(volunteer, settings).say('eventFees.heads', { count: headsOf(reply) })],
      };
    },
    onOpened: (tx, volunteer) => tx.log(volunteer, 'organising.whatsAppOpened', null, { title: event.title }),
  };
}

/** Who is going is read before the write, which would otherwise keep every other one waiting. */
export async function takeReminderStep(
  { db, write, config }: Services,
  volunteer: Account,
  event: CalendarEvent,
  step: Step,
): Promise<QueueState> {
  if (!isComing(event)) throw new Problem(409, 'nothingToRemindOf');
  const queue = queueOf(event, contactsOf(await readParties(db, event)), config.publicUrl);
  return write((tx) => takeStep(tx, queue, volunteer, step));
}
