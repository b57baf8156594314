import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ok, PASSWORD } from '../support/client.ts';
import { textOf } from '../support/pdf.ts';
import { dropAnswers } from './bad-connection.ts';
import { button, confirm, fill, link, see, test } from './fixtures.ts';

test('a removed member is held back and admitted, and joins by a typed code over a bad connection', async ({
  site,
  phoneOf,
}) => {
  for (const name of ['Shri Ramlal Mantri', 'Sita Rao']) {
    const { accountId } = await ok(site.admin.post('/api/admin/enrolments', { name, phone: '5550100001' }));
    await ok(site.admin.delete(`/api/admin/accounts/${accountId}`));
  }
  const [admin, member] = [await phoneOf(site.admin), await phoneOf(site.guest())];
  await admin.goto('/admin/manage/roll');
  const buffer = Buffer.from(
    'Name,Mobile,Ward,Relation\nRamlal Mantri,5550100001,East,Head\nDev Joshi,555,East,Son',
  );
  await admin.getByLabel('Choose a file').setInputFiles({ name: 'roll.csv', mimeType: 'text/csv', buffer });
  await see(admin, 'Families (1)');
  await admin.getByLabel('Ward Text').tap();
  await see(admin, 'These columns are not imported: Ward');
  await see(admin, 'Removed or left earlier (1)');
  await see(admin, 'With a warning (1)');
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    button(admin, 'Download the refused rows').tap(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\ufeffName.*An admin removed/s);
  await button(admin, 'Admit Ramlal Mantri').tap();
  await button(admin, 'Add 2 and change 0').tap();
  await see(admin, '1 member has not joined yet.');
  const slip = textOf((await site.admin.post('/api/admin/invitations/slips', {})).bytes);
  const [code] = /\b\w{4}(-\w{4}){3}\b/.exec(slip);

  await fill(admin, { Name: 'Sita Rao', 'Phone Number': '5550100001' });
  await button(admin, 'Enrol and invite').tap();
  await see(admin, 'An admin removed the account of Sita Rao.');
  await confirm(admin);
  await see(admin, 'Invitation for Sita Rao');

  await member.goto('/join');
  await fill(member, { Code: 'AAAA BBBB' });
  await button(member, 'Continue').tap();
  await see(member, 'Compare it with your slip');
  await fill(member, { Code: code.toLowerCase().replaceAll('-', ' ') });
  await button(member, 'Continue').tap();
  await expect(member.getByLabel('Username', { exact: true })).toHaveValue('ramlal');
  const invitation = member.url();
  await fill(member, { Username: 'mantri', Password: PASSWORD, 'Confirm Password': PASSWORD });
  await member.getByLabel('I accept').check();
  await dropAnswers(member, 'POST', '**/api/invitations', 1);
  await button(member, 'Join').tap();
  await expect(member.getByRole('alert')).toBeVisible();
  await member.context().clearCookies();
  await button(member, 'Join').tap();
  await see(member, 'Welcome to Example Samaj');

  await member.goto(invitation);
  await see(member, 'You are logged in as Ramlal Mantri.');
  await expect(link(member, 'Home').last()).toBeVisible();
});

test('a preview says when a file marks no families, and follows an undo', async ({ site, phoneOf }) => {
  const buffer = Buffer.from('Name,Address\nSuresh Oak,1 Hill Road\nSunanda Oak,1 Hill Road');
  await ok(site.admin.upload('/api/admin/imports', buffer, { field: 'file', name: 'roll.csv' }));
  const page = await phoneOf(site.admin);
  await page.goto('/admin/manage/roll');
  await page.getByLabel('Choose a file').setInputFiles({ name: 'roll.csv', mimeType: 'text/csv', buffer });
  await see(page, 'This file would change nothing.');
  await button(page, 'Undo').tap();
  await confirm(page);
  await button(page, 'OK').tap();
  await expect(button(page, 'Add 2 and change 0')).toBeVisible();
  await see(page, 'each person with an address becomes a family of one');
});

test('a warning keeps to its topic, and a lost answer is not called a failure', async ({ site, phoneOf }) => {
  const buffer = Buffer.from('Name,Mobile,DOB\nSuresh Oak,555,28/11/2098');
  const page = await phoneOf(site.admin);
  await page.goto('/admin/manage/roll');
  const file = { name: 'roll.csv', mimeType: 'text/csv', buffer };
  await dropAnswers(page, 'POST', '**/api/admin/imports/preview*', 1);
  await page.getByLabel('Choose a file').setInputFiles(file);
  await see(page, 'The server could not be reached');
  await page.getByLabel('Choose a file').setInputFiles(file);
  await see(page, 'Dates (1)');
  // Under Dates and among those to add, and not under the phones.
  await expect(page.getByText('is in the future')).toHaveCount(2);
  await dropAnswers(page, 'POST', '**/api/admin/imports?*', 1);
  await button(page, 'Add 1 and change 0').tap();
  await see(page, 'may or may not have been done');
});
