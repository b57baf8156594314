import { DAY, dateIn } from '../../../shared/platform/dates.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Demo } from '../../platform/demo.ts';
import { seededRandom } from '../../platform/seeded-random.ts';
import { createEvent } from './commands.ts';
import { saveReply } from './replies.ts';

/** For other parts of the demo: a dinner with fees, a full workshop with a queue, and a free public camp. */
export const demoEventIds = { dinner: 'demo-dinner', workshop: 'demo-workshop', camp: 'demo-camp' };

const invented = [
  {
    id: demoEventIds.dinner,
    ...{ inDays: 9, from: '18:30', to: '22:00', households: 14 },
    title: 'Sneh Milan and dinner',
    text: 'Our yearly evening together, with prizes for students, songs by the children, and dinner at 8.',
    venue: 'Samaj Bhavan, main hall',
    ...{ capacity: 120, adultFeePaise: 20_000, childFeePaise: 10_000, guestFeePaise: 30_000 },
  },
  {
    id: demoEventIds.workshop,
    ...{ inDays: 16, from: '10:00', to: '13:00', households: 8 },
    title: 'Rangoli workshop',
    text: 'For all ages. Colours are provided. Bring a mat to sit on.',
    venue: 'Samaj Bhavan, terrace',
    capacity: 12,
  },
  {
    id: demoEventIds.camp,
    ...{ inDays: 30, from: '08:00', to: '14:00', households: 5 },
    title: 'Health check and blood donation camp',
    text: 'Free for everyone in the neighbourhood. Come fasting for the sugar test.',
    venue: 'Vidya Mandir school ground',
    isPublic: true,
  },
];

export const demo: Demo = {
  name: 'events',
  after: ['households'],
  settings: { hasEvents: true },
  async fill(tx, { admin }) {
    const random = seededRandom(1947);
    const { timeZone } = await readSettings(tx.db);
    // Households with no log-in, so that whoever tries the demo has a reply to give.
    const heads = await tx.db
      .selectFrom('people')
      .innerJoin('households', 'households.headId', 'people.id')
      .select(['people.id', 'householdId'])
      .where('accountId', 'is', null)
      .orderBy('number')
      .execute();
    for (const { id, inDays, from, to, households, ...details } of invented) {
      const day = dateIn(timeZone, new Date(Date.now() + inDays * DAY));
      await createEvent(
        tx,
        admin,
        { ...details, startsAt: `${day}T${from}`, endsAt: `${day}T${to}` },
        { id },
      );
      for (const head of heads.slice(0, households)) {
        const counts = {
          adults: random.between(1, 3),
          children: random.between(0, 2),
          guests: Number(random.chance(0.2)),
        };
        await saveReply(tx, id, { ...counts, for: head, by: admin, isByCommittee: true });
      }
    }
  },
};
