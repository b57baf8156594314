import { expect, test } from 'vitest';
import { turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

test('an admin who lacks the required two-step log-in sees no profile or photo', async () => {
  const site = await openSite();
  const [second, bride] = [await site.anotherAdmin(), await site.bride()];
  await turnOnTwoStep(site.admin);
  await ok(site.admin.patch('/api/admin/settings', { requireTwoStepOfAdmins: true }));

  const reach = () =>
    Promise.all(
      [`/api/profiles/${bride.profileId}`, bride.photo.url].map(
        async (path) => (await second.get(path)).status,
      ),
    );
  expect(await reach()).toEqual([404, 404]);
  await ok(bride.get('/api/profiles'));
  await turnOnTwoStep(second);
  expect(await reach()).toEqual([200, 200]);
});
