import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { itemsOf, setAvailability, withoutMail } from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';
import { until } from '../../../../test/support/wait.ts';
import { awayJob } from '../profile-options/away-job.ts';

const everything = { details: true, photo: true, contacts: true };
const consentOf = ({ profileId }) => `/api/profiles/${profileId}/print-consent`;

test('consent from an older page does not undo a withdrawal', async () => {
  const bride = await (await openSite(withoutMail)).bride();
  const { version } = await ok(bride.put(consentOf(bride), everything));
  await ok(bride.put(consentOf(bride), { ...everything, contacts: false, version }));
  expect((await bride.put(consentOf(bride), { ...everything, photo: false, version })).body.code).toBe(
    'editConflict',
  );
  expect(await ok(bride.get(consentOf(bride)))).toMatchObject({
    photoAt: expect.any(String),
    contactsAt: null,
  });
});

test('a withdrawn booklet leaves the list, and is logged under whoever caused it', async () => {
  const site = await openSite(withoutMail);
  const bride = await site.bride();
  await ok(bride.put(consentOf(bride), everything));
  const booklets = () => itemsOf(site.admin, '/api/admin/booklets');
  const review = (action) =>
    ok(site.admin.post(`/api/admin/profiles/${bride.profileId}/${action}`, { reason: 'Asked' }));
  async function withdrawnBy(title, act) {
    await ok(site.admin.post('/api/admin/booklets', { title }));
    if (title === 'Away') await until(async () => (await booklets())[0].status === 'ready');
    await act();
    expect(await booklets()).toEqual([]);
    const [{ information, username, by }] = await site.logged('print.bookletWithdrawn');
    expect(information).toContain(`Title: ${title}`);
    return username ?? by;
  }

  expect(
    await withdrawnBy('Consent', () => ok(bride.put(consentOf(bride), { ...everything, photo: false }))),
  ).toBe(bride.username);
  expect(await withdrawnBy('Pause', () => ok(setAvailability(bride, 'paused')))).toBe(bride.username);
  await ok(setAvailability(bride, 'open'));
  expect(await withdrawnBy('Suspension', () => review('suspend'))).toBe('asha');
  await review('unsuspend');

  await site.services.write((tx) =>
    tx.db.updateTable('profiles').set({ pausesAt: '2000-01-01T00:00:00.000Z' }).execute(),
  );
  expect(await withdrawnBy('Away', () => awayJob.run(site.services))).toBe('system');
  expect(await site.logged('profile.pausedWhileAway')).toMatchObject([{ username: null, by: 'system' }]);
  await ok(setAvailability(bride, 'open'));
  expect(await withdrawnBy('Erasure', () => ok(bride.delete(`/api/profiles/${bride.profileId}`)))).toBe(
    bride.username,
  );
});
