import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PASSWORD } from '../support/client.ts';
import { button, confirm, fill, fromMenu, link, rowOf, see, test } from './fixtures.ts';

const csv = (text) => ({ name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function downloaded(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent('download'), pressed.click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'latin1').slice(0, 4)];
}

test('from a spreadsheet to a member without e-mail who holds a receipt', async ({ site, phoneOf }) => {
  const [admin, member] = [await phoneOf(site.admin), await phoneOf(site.guest())];
  await admin.goto('/admin/manage/roll');
  await admin
    .getByLabel('Choose a file')
    .setInputFiles(csv('नाम;Whatever\nआशा राव;५५५०००७००१\nVijay Soni;9.19877E+11'));
  await admin.getByLabel('Phone', { exact: true }).selectOption('1');
  await see(admin, 'Refused (1)');
  await button(admin, 'Add 1 and change 0').click();
  await see(admin, '1 member has not joined yet.');
  await see(admin, 'PUBLIC_URL');

  await link(admin, 'Invite one by one').click();
  await button(admin, 'Invite').click();
  await confirm(admin);
  await member.goto(await admin.getByText(/join#/).innerText());
  await fill(member, { Password: PASSWORD, 'Confirm Password': PASSWORD });
  await member.getByLabel('I accept').check();
  await button(member, 'Join').click();
  await see(member, 'Welcome to Example Samaj');
  await fromMenu(member, 'LogOut');
  await button(member, 'Use phone or username instead').click();
  await fill(member, { 'Phone or username': '55500 07001', Password: PASSWORD });
  await button(member, 'LOG IN').click();

  await admin.goto('/admin/manage/info');
  await fill(admin, { "Amount for a woman's profile, if it differs": '251' });
  await button(admin, 'Save').first().click();
  await see(member, "A woman's: ₹251");
  await link(member, 'Register for Matrimony').click();
  await member.getByLabel("A woman's").check();
  await fill(member, { 'UPI reference': '012345678901' });
  await button(member, "I've sent the money").click();
  await expect(member.getByLabel('Female')).toBeChecked();

  await admin.goto('/admin/manage/statement');
  await admin
    .getByLabel('Choose the statement')
    .setInputFiles(csv('Date,Narration,Debit,Credit\n01/04/2026,UPI/012345678910/ASHA,,251.00'));
  await see(admin, 'No credit in this statement has the reference');
  await button(admin, 'Attach a credit').click();
  await button(admin, 'Attach').click();
  await button(admin, 'Approve 1 matched').click();
  await see(admin, 'No claim is waiting.');

  await member.goto('/settings');
  expect(await downloaded(member, member.getByRole('button', { name: /^Receipt/ }))).toEqual([
    expect.stringMatching(/^receipt-.+-0001\.pdf$/),
    '%PDF',
  ]);
  await admin.goto('/admin/view/totals?year=2026');
  await expect(rowOf(admin, 'April 2026')).toContainText('₹251');
});
