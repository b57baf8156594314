import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PASSWORD } from '../support/client.ts';
import { button, link, rowOf, see, test } from './fixtures.ts';
import { chooseFiles, confirm, fill, fromMenu, press, tick } from './keyboard.ts';
import { openMore } from './more.ts';

const csv = (text) => ({ name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function downloaded(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(pressed)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), 'latin1').slice(0, 4)];
}

test('from a spreadsheet to a member without e-mail who holds a receipt', async ({ site, phoneOf }) => {
  const [admin, member] = [await phoneOf(site.admin), await phoneOf(site.guest())];
  await admin.goto('/admin/manage/roll');
  await chooseFiles(
    admin.getByLabel('Choose a file'),
    csv('नाम;Whatever\nआशा राव;५५५०००७००१\nVijay Soni;9.19877E+11'),
  );
  // On its way to the second column the choice passes the first, which the name must get back.
  await press(admin.getByLabel('Phone', { exact: true }), 'ArrowDown');
  await admin.keyboard.press('ArrowDown');
  await see(admin, /Excel/);
  await press(button(admin, 'Add 2 and change 0'));
  await see(admin, '1 member has not joined yet.');
  await see(admin, 'PUBLIC_URL');

  await press(link(await openMore(admin.getByRole('main')), 'See who has not joined'));
  await press(button(admin, 'Invite'));
  await confirm(admin);
  await member.goto(await admin.getByText(/join#/).innerText());
  await fill(member, { Password: PASSWORD, 'Confirm Password': PASSWORD });
  await tick(member.getByLabel('I accept'));
  await press(button(member, 'Join'));
  await see(member, 'Welcome to Example Samaj');
  await fromMenu(member, 'LogOut');
  await press(button(member, 'Use a username instead'));
  await fill(member, { 'Phone or username': '55500 07001', Password: PASSWORD });
  await press(button(member, 'LOG IN'));

  await admin.goto('/admin/manage/info');
  await fill(admin, { "Amount for a woman's profile, if it differs": '251' });
  await press(button(admin, 'Save').first());
  await see(member, "A woman's: ₹251");
  await press(link(member, 'Register for Matrimony'));
  await tick(member.getByLabel("A woman's"));
  await fill(member, { 'UPI reference': '012345678901' });
  await press(button(member, "I've sent the money"));
  await expect(member.getByLabel('Female')).toBeChecked();

  await admin.goto('/admin/manage/statement');
  await chooseFiles(
    admin.getByLabel('Choose the statement'),
    csv('Date,Narration,Debit,Credit\n01/04/2026,UPI/012345678910/ASHA,,251.00'),
  );
  await see(admin, 'No credit in this statement has the reference');
  await press(button(admin, 'Attach a credit'));
  await press(button(admin, 'Attach'));
  await press(button(admin, 'Approve 1 matched'));
  await see(admin, 'No claim is waiting.');

  await member.goto('/settings');
  await press(member.getByRole('link', { name: 'Payments and receipts' }));
  expect(await downloaded(member, member.getByRole('button', { name: /^Receipt/ }))).toEqual([
    expect.stringMatching(/^receipt-.+-0001\.pdf$/),
    '%PDF',
  ]);
  await admin.goto('/admin/view/totals?year=2026');
  await expect(rowOf(admin, 'April 2026')).toContainText('₹251');
});

test('a cheque is recorded, a list is exported, and a family agrees to the booklet', async ({
  site,
  phoneOf,
}) => {
  const [payer, bride] = [await site.member(), await site.bride()];
  const [admin, family] = [await phoneOf(site.admin), await phoneOf(bride)];
  await admin.goto(`/admin/manage/record-payment?q=${payer.username}`);
  await press(button(admin, 'Record'));
  await tick(admin.getByRole('radio', { name: 'Cheque' }));
  await expect(admin.getByText('This is not the fee')).toHaveCount(0);
  await fill(admin, { 'Amount in rupees': '5,001', 'Cheque number and bank': '004512' });
  await see(admin, 'The receipt will be for ₹5,001');
  await press(button(admin.getByRole('dialog'), 'Record'));
  await expect(link(admin, `WhatsApp ${payer.name}`)).toBeVisible();

  await admin.goto('/admin/manage/roll');
  const [name] = await downloaded(admin, button(admin, 'Export Members as CSV'));
  expect(name).toMatch(/\.csv$/);

  await family.goto('/my-profile');
  await press(button(family, /^More for/));
  expect(await downloaded(family, button(family, 'Download biodata'))).toContain('%PDF');
  await family.goto('/my-profile/print');
  await tick(family.getByLabel('Print the details'));
  await press(button(family, 'Save'));
  await see(family, 'You agreed on');

  await admin.goto('/admin/manage/booklet');
  await press(button(admin, 'Make the booklet'));
  await button(admin, 'Download PDF').waitFor({ timeout: 60_000 });
  expect(await downloaded(admin, button(admin, 'Download PDF'))).toContain('%PDF');
});
