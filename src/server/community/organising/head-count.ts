import { sql } from 'kysely';
import { headsOf, type ReplyStatus } from '../../../shared/community/events/replies.ts';
import { spokenSpan } from '../../../shared/community/events/times.ts';
import type { HeadCount } from '../../../shared/community/organising/contract.ts';
import { spokenInstant } from '../../../shared/platform/clock.ts';
import type { Translator } from '../../../shared/platform/translator.ts';
import { whatsAppAddress } from '../../../shared/platform/whatsapp.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import { balancesOf, sumOf } from '../event-fees/balances.ts';
import type { CalendarEvent } from '../events/tables.ts';
import { admittedByReply } from '../gate/counts.ts';
import { HOUSEHOLD, repliesTo, silentMembers } from './parties.ts';

async function countSilent(db: Db, eventId: string): Promise<number> {
  const { count } = await silentMembers(db, await readToday(db), eventId)
    .select(sql<number>`count(distinct ${HOUSEHOLD})`.as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function countHeads(
  db: Db,
  { say, language }: Translator,
  event: CalendarEvent,
): Promise<HeadCount> {
  const replies = await repliesTo(db, event.id).select(['status', 'adults', 'children', 'guests']).execute();
  const having = (wanted: ReplyStatus): typeof replies => replies.filter(({ status }) => status === wanted);
  const [going, waiting] = [having('going'), having('waiting')];
  const heads = {
    adults: sumOf(going, ({ adults }) => adults),
    children: sumOf(going, ({ children }) => children),
    guests: sumOf(going, ({ guests }) => guests),
    total: sumOf(going, headsOf),
  };
  const { name: association, timeZone } = await readSettings(db);
  const text = say('organising.count.words', {
    ...heads,
    association,
    title: event.title,
    venue: event.venue,
    when: spokenSpan(event, language, timeZone),
    now: spokenInstant(new Date().toISOString(), language, timeZone),
  });
  return {
    ...heads,
    waitingHeads: sumOf(waiting, headsOf),
    arrived: sumOf([...(await admittedByReply(db, event.id)).values()], (count) => count),
    replies: {
      going: going.length,
      waiting: waiting.length,
      notComing: having('notComing').length,
      notAnswered: event.kind ? null : await countSilent(db, event.id),
      unpaid: [...(await balancesOf(db, event)).values()].filter(({ owedPaise }) => owedPaise).length,
    },
    whatsAppUrl: whatsAppAddress({ text }),
  };
}
