import { EVENT_FEE } from '../../../shared/community/event-fees/purpose.ts';
import { readToday } from '../../core/association/queries.ts';
import { bookChoices } from '../../core/payments/choices.ts';
import { payerOfPerson } from '../../core/payments/payers.ts';
import { readHousehold, readPerson } from '../../core/people/queries.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { Demo } from '../../platform/demo.ts';
import { demoEventIds } from '../events/demo.ts';
import { withdrawReply } from '../events/replies.ts';

const UNPAID = 4;

/** Most of the dinner's families have paid, and one of them has since withdrawn. */
export const demo: Demo = {
  name: 'eventFees',
  after: ['events'],
  async fill(tx, { admin }) {
    const replies = await listRows(tx.db, 'eventReplies', { eventId: demoEventIds.dinner, status: 'going' });
    const paying = replies.slice(UNPAID);
    const arrival = { method: 'cash', receivedOn: await readToday(tx.db), originKey: null } as const;
    for (const { id, householdId, feePaise } of paying) {
      const { headId } = await readHousehold(tx.db, householdId ?? '');
      const payer = payerOfPerson(await readPerson(tx.db, headId ?? ''));
      await bookChoices(
        tx,
        admin,
        payer,
        [{ purpose: EVENT_FEE, subject: id, amountPaise: feePaise }],
        arrival,
      );
    }
    if (paying[0]) await withdrawReply(tx, paying[0].id);
  },
};
