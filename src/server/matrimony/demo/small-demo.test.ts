import { expect, test } from 'vitest';
import { started, storage } from '../../../../test/support/site.ts';

test('a demo too small for a family does not describe one', async () => {
  const demo = await started((await storage()).env, ['demo', '--profiles', '2']);
  const [, description] = await demo.printed(/parent@example\.org +(.+)\n/);
  expect(description).toBe('a member with no profile');
});
