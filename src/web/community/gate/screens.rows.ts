import { ok } from '../../../../test/support/client.ts';
import { openGate, passOf } from '../../../../test/support/gate.ts';

const EVENT = 'demo-dinner';

export const rows = {
  '/gate': [
    {
      name: 'gate',
      who: 'guest',
      async address(_client, demo) {
        const gate = await openGate(await demo.as('secretary'), EVENT);
        const { items } = await ok(gate.send('search', { q: 'a' }));
        const first = items.find(({ refusal }) => !refusal);
        await ok(gate.admit(first.code, 1, { id: 'screens' }));
        await ok(
          gate.send('walk-ins', { id: 'screens-walk-in', name: 'Neel Rao', heads: 2, evenIfFull: true }),
        );
        return `/gate#${gate.token}`;
      },
    },
  ],
  '/pass': [
    {
      name: 'pass',
      who: 'guest',
      async address(_client, demo) {
        const secretary = await demo.as('secretary');
        await ok(secretary.put(`/api/calendar/events/${EVENT}/reply`, { adults: 2, children: 1 }));
        return (await passOf(secretary, EVENT)).url;
      },
    },
  ],
};
