import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { itemsOf } from '../support/matchmaking.ts';
import { addMeet, arrive, enter, freeze } from '../support/meet.ts';
import { fillForm } from '../support/people.ts';
import { move } from '../support/stage.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, fill, see, test } from './fixtures.ts';

test('a family follows the stage on a bad connection, and acts on whom it sees', async ({
  site,
  phoneOf,
}) => {
  const meetId = await addMeet(site);
  const groom = await site.groom({ name: 'Mohan Rao' });
  const brides = [await site.bride({ name: 'Anita Kale' }), await site.bride({ name: 'Bela Joshi' })];
  for (const family of [groom, ...brides]) await enter(family, meetId);
  await freeze(site, meetId);
  for (const { profileId } of brides) await arrive(site, meetId, profileId);
  await ok(move(site.admin, meetId, 'next'));

  const page = await phoneOf(groom);
  await page.goto('/');
  await page.getByRole('link', { name: /Follow the stage/ }).tap();
  const stage = page.getByRole('region', { name: 'On stage now' });
  await see(stage, 'Anita Kale');
  await dropRequests(page, 'PUT', '**/api/shortlist/*', 1);
  await button(stage, 'Shortlist').tap();
  await page.getByRole('dialog').getByRole('button').last().tap();
  await button(stage, 'Shortlist').tap();
  await see(page, 'Anita Kale is on your shortlist');

  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await ok(move(site.admin, meetId, 'next'));
  await see(stage, 'Bela Joshi');
  await expect(button(stage, 'Send Interest')).toBeDisabled();
  await expect(button(stage, 'Send Interest')).toBeEnabled();
  expect(asked.filter((path) => !path.startsWith('/api/photos/'))).toEqual([`/api/meets/${meetId}/hall`]);

  await dropAnswers(page, 'POST', '**/api/interests*', 1);
  await button(stage, 'Send Interest').tap();
  await see(page, 'Interest sent to Bela Joshi');
  await see(stage, 'Interest sent');
  expect((await ok(groom.get('/api/interests?list=sent'))).items).toMatchObject([
    { profile: { name: 'Bela Joshi' } },
  ]);
  expect(await itemsOf(groom, '/api/shortlist')).toMatchObject([{ name: 'Anita Kale' }]);

  await page.goto(`/meet/hall?id=${meetId}&number=501`);
  const found = page.getByRole('region', { name: 'Number' });
  await see(found, 'Mohan Rao’s own number');
  await fill(page, { 'Type a number': '502' });
  await button(page, 'Find').tap();
  await see(found, 'No profile to show you');
  await fill(page, { 'Type a number': '१०१' });
  await button(page, 'Find').tap();
  await see(found, 'Shortlisted');
  await page.goto('/matrimony?q=101');
  await see(page, 'Anita Kale');
  await expect(page.getByText(/Nothing here|0 profiles found/)).toHaveCount(0);
  await page.getByRole('searchbox').fill('199');
  await see(page, 'Nothing here');

  // A parent who is looking for a daughter is offered the son while the women are on stage.
  const parent = brides[0];
  parent.profileId = (await ok(parent.post('/api/profiles'))).id;
  const fee = await ok(parent.post(`/api/payments?as=${parent.profileId}`, { note: 'Paid' }));
  await ok(site.admin.post(`/api/admin/payments/${fee.id}/approve`));
  await fillForm(parent, { name: 'Rohan Kale', gender: 'Male' });
  await ok(parent.post(`/api/profiles/${parent.profileId}/submit`, { declaration: true }));
  await ok(site.admin.post(`/api/admin/profiles/${parent.profileId}/approve`));
  const phone = await phoneOf(parent);
  await phone.goto(`/meet/hall?id=${meetId}`);
  await phone.getByRole('link', { name: 'Look for Rohan Kale instead' }).tap();
  await see(phone, 'Bela Joshi');
});
