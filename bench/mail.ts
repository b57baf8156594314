import { expect, test } from 'vitest';
import { MINUTE } from '../src/shared/platform/dates.ts';
import { inviteUnderCap } from '../test/support/outbox.ts';

test('2,000 invitations under a cap of 300 a day', { timeout: 15 * MINUTE }, async () => {
  const figures = await inviteUnderCap(2000, 300);
  console.table(figures);
  expect(figures.slowestReset).toBeLessThan(MINUTE);
});
