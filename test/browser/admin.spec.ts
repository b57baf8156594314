import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { anyPhoto } from '../support/pictures.ts';
import { button, heading, link, rowOf, see, test } from './fixtures.ts';
import { chooseFiles, confirm, fill, pick, press, tick, write } from './keyboard.ts';
import { pressAction } from './row-actions.ts';

test('the user table: guards, several at once, a correction, a reset link and removal', async ({
  site,
  phoneOf,
}) => {
  const [member, paid, bride] = [
    await site.member(),
    await site.member('paymentApproved'),
    await site.bride(),
  ];
  const page = await phoneOf(site.admin);
  await page.goto('/admin/overview');
  const tile = page.getByRole('link', { name: /^User/ });
  await expect(tile).toContainText('None waiting');
  const waiting = [await site.incoming(), await site.incoming()];
  await expect(tile).toContainText('2 waiting');
  await press(tile);

  for (const [person, action, message] of [
    [member, '+ User', 'User is already a member.'],
    [bride, '+ User', 'Cannot perform action'],
    [bride, '+ Matrimony', 'User is already approved.'],
    [member, '+ Matrimony', 'Cannot perform action!'],
    [paid, '+ Matrimony', 'No document'],
    [paid, '- Matrimony', 'Cannot perform action!'],
  ]) {
    await pressAction(rowOf(page, person.email), action);
    await press(button(page.getByRole('dialog', { name: message, exact: true }), 'OK'));
  }

  await tick(page.getByLabel('Select all who are waiting'));
  await press(button(page, 'Approve 2 selected'));
  await confirm(page);
  for (const { name } of waiting) await expect(link(page, `WhatsApp ${name}`)).toBeVisible();
  expect(await page.evaluate(() => window.focusProbe.unseenStops('footer')), 'under the offer').toEqual([]);
  await press(button(page, 'Close'));

  await pressAction(rowOf(page, member.email), 'Correct');
  await fill(page.getByRole('dialog'), { Name: 'Corrected Name' });
  await press(button(page, 'Save'));
  await pressAction(rowOf(page, 'Corrected Name'), 'Reset link');
  await confirm(page);
  await expect(page.getByRole('dialog')).toContainText('/reset-password#');
  await page.keyboard.press('Escape');

  await pressAction(rowOf(page, bride.email), '- Matrimony');
  await confirm(page);
  await pick(page.getByLabel('Status'), 'Deleted');
  await expect(page.getByRole('row')).toHaveText([new RegExp(`ID ${bride.id.slice(0, 3)}${bride.name}`)]);
  await pressAction(page, '- User');
  await confirm(page);
  await see(page, 'User been deleted successfully');
  await see(page, 'Nothing here');
});

test('a table pages by 50, and its search lives in the address', async ({ demo, phoneOf }) => {
  const admin = await demo.as('admin');
  // Other tests may have added to the demo.
  const { pages } = await ok(admin.get('/api/admin/accounts'));
  const page = await phoneOf(admin, { viewport: { width: 1280, height: 800 } });
  await page.goto('/admin/manage/user');
  await expect(page.getByRole('columnheader')).toHaveText([
    'ID',
    'Name',
    'Email',
    'Phone Number',
    'Status',
    'Actions',
  ]);
  await expect(page.locator('tbody tr')).toHaveCount(50);
  await expect(page.locator('tbody td').first()).toHaveText(/^\w{3}$/, { useInnerText: true });
  await see(page, `1 / ${pages}`);
  await press(button(page, 'Next'));
  await see(page, `2 / ${pages}`);
  await expect(page.locator(':focus')).toBeInViewport();
  await write(page.getByLabel('Search'), 'vikram');
  await expect(page).toHaveURL('/admin/manage/user?q=vikram');
  await see(page, '1 / 1');
});

test('admins, profiles, info, terms, mail and logs', async ({ site, phoneOf }) => {
  const bride = await site.bride();
  const page = await phoneOf(site.admin);

  await page.goto('/admin/manage/admin');
  for (const [login, result] of [
    ['nobody', 'User with username nobody does not exist.'],
    [bride.email, 'Admin added'],
  ]) {
    await fill(page, { 'Email or username': login });
    await press(button(page, 'Add Admin'));
    if (login === bride.email) await expect(page.getByRole('dialog')).toContainText(bride.name);
    await confirm(page);
    await see(page, result);
  }
  await pressAction(rowOf(page, bride.email), 'Remove');
  await confirm(page);
  await expect(page.getByRole('row')).toHaveCount(1);

  await page.goto('/admin/manage/matrimony');
  for (const [action, fields] of [
    ['Suspend', { Reason: 'Checking' }],
    ['Unsuspend'],
    ['Delete'],
    ['Let them start again'],
  ]) {
    await pressAction(page, action);
    await confirm(page, fields);
  }
  await expect(page.getByRole('row')).toContainText('Being filled in');

  await page.goto('/admin/manage/info');
  await fill(page, { 'Amount in rupees': '1,001', 'Contact email': 'office@example.org' });
  await press(button(page, 'Save').first());
  await see(page, 'Saved');
  expect((await ok(bride.get('/api/fee'))).amountPaise).toBe(100_100);
  const image = { name: 'image.jpg', mimeType: 'image/jpeg', buffer: await anyPhoto() };
  await chooseFiles(page.getByLabel('Choose a QR image'), image);
  await expect(page.getByAltText('QR image')).toBeVisible();
  await press(page.locator('#association summary'));
  await chooseFiles(page.getByLabel('Choose a logo'), image);
  await expect(page.getByRole('banner').locator('img')).toBeVisible();

  await press(page.locator('#grievance summary'));
  await press(link(page, 'Edit the privacy notice and terms'));
  await fill(page, { 'Terms Of Use': 'Be kind.' });
  await press(button(page, 'Publish a new version'));
  await confirm(page);
  await see(page, 'Version 2 is in force');

  await page.goto('/admin/manage/mail');
  site.mailbox.refused.add(site.admin.email);
  await press(button(page, 'Send a test mail'));
  await expect(rowOf(page, 'Test mail')).toContainText(/550.*Failed/);
  site.mailbox.refused.clear();
  await press(button(rowOf(page, 'Test mail'), 'Retry'));
  await expect(rowOf(page, 'Test mail')).toContainText('Sent');

  await page.goto('/admin/view/logs');
  await press(button(page, 'Clear Logs'));
  await confirm(page);
  await expect(page.getByRole('row')).toHaveText([/The log was cleared.*asha/]);
  await tick(page.getByLabel('Show cleared'));
  await see(page, 'Settings changed: Contact email, Amount in rupees');
});

test('approval links trust only the id, and say when they are spent or not yours', async ({
  site,
  phoneOf,
}) => {
  const [applicant, bride] = [await site.incoming({ name: 'Real Name' }), await site.bride()];
  const userLink = `/approve-user/${applicant.id}*False%20Name*false%40example.org`;
  const member = await phoneOf(bride);
  await member.goto(userLink);
  await expect(heading(member, 'Insufficient Permission')).toBeVisible();
  await see(member, 'You do not have permission to approve users.');

  const page = await phoneOf(site.admin);
  // With no live updates, the page does not learn that another admin was quicker.
  await page.route('**/api/events', (route) => route.abort());
  await page.goto(userLink);
  await see(page, 'Real Name');
  await expect(page.getByRole('main')).not.toContainText('False');
  await ok(site.admin.post(`/api/admin/accounts/${applicant.id}/approve`));
  await button(page, 'Approve').tap();
  await see(page, 'User Approved: Action has already been taken for this user.');

  for (const path of [userLink, `/approve-matrimony/${bride.profileId}*a*b`]) {
    await page.goto(path);
    await see(page, 'Link expired! Action has already been taken for this user.');
    await expect(page.getByRole('main')).not.toContainText(/Profile approved|is now a member/);
  }
  await page.goto('/approve-user/unknown*a*b');
  await see(page, 'No account was found for this link');
});
