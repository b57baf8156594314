import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { anyPhoto } from '../support/pictures.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, fill, heading, link, logIn, see, test } from './fixtures.ts';

test('a condolence is published on a bad connection, and a member reads it and sends a notice', async ({
  site,
  phoneOf,
}) => {
  await ok(site.admin.patch('/api/admin/settings', { hasAnnouncements: true }));
  const [member, late] = [await site.member(), await site.member('noClaim', {}, { name: 'Kamla Vyas' })];

  const desk = await phoneOf(site.admin);
  await desk.goto('/');
  await see(desk, 'There are no notices just now.');
  await link(desk, 'New notice').tap();
  await desk.getByLabel('Condolence').check();
  await fill(desk, { 'Who has passed away?': 'Smt. Kamla Vyas', 'The family’s phone': '055501 23456' });
  await button(desk, 'Add a rite').tap();
  await fill(desk, { Date: new Date().toISOString().slice(0, 10), Place: 'Sahyog Bhavan' });
  await dropRequests(desk, 'POST', '**/picture', 1);
  await desk
    .getByLabel('Picture', { exact: true })
    .setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await anyPhoto() });
  await expect(button(desk, 'Publish')).toBeDisabled();
  await button(desk, 'Try again').tap();
  await dropAnswers(desk, 'POST', '**/admin/announcements', 1);
  await button(desk, 'Publish').tap();
  await expect(desk.getByRole('alert')).toBeVisible();
  await desk.reload();
  await button(desk, 'Publish').tap();
  await expect(link(desk, 'Send on WhatsApp')).toHaveAttribute('href', /Sahyog%20Bhavan/);
  await button(desk, 'Record the death').tap();
  await desk.getByRole('radio').first().check();
  await button(desk, 'Continue').tap();
  await expect(heading(desk, `Death of ${late.name}`)).toBeVisible();
  await button(desk, 'See what will change').tap();
  await expect(button(desk, 'Back')).toBeVisible();
  await desk.getByRole('dialog').locator('[type=submit]').tap();
  await see(desk, 'The death of Kamla Vyas is recorded in the register.');
  await expect(button(desk, 'Record the death')).toHaveCount(0);
  const { items } = await ok(member.get('/api/announcements'));
  expect(items).toHaveLength(1);
  const managed = () => ok(site.admin.get(`/api/admin/announcements/${items[0].id}`));
  await expect.poll(managed).toMatchObject({ offersDeath: false });
  await desk.reload();
  await expect(link(desk, 'Send on WhatsApp')).toBeVisible();
  await expect(button(desk, 'Record the death')).toHaveCount(0);

  const page = await phoneOf(site.guest());
  await page.goto('/login');
  await link(page, 'Notices').tap();
  await see(page, 'There are no notices just now.');
  await page.goto(`/public-notice?id=${items[0].id}`);
  await page.waitForURL('/login');
  await logIn(page, member.email);
  await expect(heading(page, 'Smt. Kamla Vyas')).toBeVisible();
  await expect(page.getByAltText('The notice’s picture')).toBeVisible();
  await link(page, 'All notices').tap();
  await link(page, 'Send a notice').tap();
  await fill(page, { Title: 'Our <b>shop</b>', Message: 'It opens on Monday' });
  await button(page, 'Send to the committee').tap();
  await see(page, 'Waiting for the committee');

  await desk.goto('/admin/manage/notices');
  await link(desk, 'Our <b>shop</b>').tap();
  await button(desk, 'More for Our <b>shop</b>').tap();
  await link(desk, 'Edit the notice').tap();
  await fill(desk, { Title: 'A new shop' });
  await button(desk, 'Save').tap();
  await button(desk, 'Publish').tap();
  await confirm(desk);
  await expect(link(desk, 'Send on WhatsApp')).toBeVisible();
  for (const title of ['Office closed', 'Hall painted'])
    await ok(site.admin.post('/api/admin/announcements', { title, text: 'From Monday' }));
  await page.goto('/');
  await expect(link(page, 'Smt. Kamla Vyas')).toBeVisible();
  await expect(link(page, 'A new shop')).toHaveCount(0);
  await link(page, 'All notices').tap();
  await expect(link(page, 'A new shop')).toBeVisible();
});
