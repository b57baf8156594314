import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { sendTable, statementOf } from '../support/tables.ts';
import { dropAnswers } from './bad-connection.ts';
import { button, confirm, fill, rowOf, see, test } from './fixtures.ts';

const [A, B, C] = ['612345678901', '612345678902', '612345678903'];

test('a treasurer picks the columns, and is told the truth by a stale page and after lost answers', async ({
  site,
  phoneOf,
}) => {
  const [paid, disputed, reversed, late, short] = [
    await site.member(),
    await site.member(),
    await site.member(),
    await site.member(),
    await site.member(),
  ];
  for (const [person, reference] of [
    [paid, A],
    [disputed, B],
    [reversed, C],
  ])
    await ok(person.post('/api/payments', { reference }));
  const page = await phoneOf(await site.treasurer());
  const rows = [A, B, C].map((reference) => `05/01/2026,UPI/${reference}/PAYER,,501,Pune`);
  const file = ['Kab,Kya,Gaya,Aaya,Shakha', ...rows, `06/01/2026,REV/${C},501,,Pune`].join('\n');
  await page.goto('/admin/manage/statement');
  await page
    .getByLabel('Choose the statement')
    .setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await see(page, 'The columns of this file were not recognised.');
  for (const [label, heading] of Object.entries({
    Date: 'Kab',
    Description: 'Kya',
    'Money in': 'Aaya',
    'Money out': 'Gaya',
  }))
    await page.getByLabel(label, { exact: true }).selectOption({ label: heading });
  await see(page, 'For example: 501');
  await button(page, 'Save and read the statement').tap();
  await see(page, 'Columns not used: Shakha');
  await see(page, 'Reversed: the bank took this money back');

  await ok(late.post('/api/payments', { reference: B }));
  await dropAnswers(page, 'POST', '**/api/admin/payment-approvals', 1);
  const close = () => page.getByRole('dialog').getByRole('button').tap();
  await button(page, 'Approve 2 matched').tap();
  await close();
  await button(page, 'Approve 2 matched').tap();
  await see(page, '1 payment approved');
  await see(page, '1 payment was skipped');
  await close();
  await expect(page.getByText('Another account claims the same reference')).toHaveCount(2);
  await button(page, 'Approve').first().tap();
  await see(page, 'They can then register a profile.');

  await page.goto(`/admin/manage/record-payment?q=${short.username}`);
  await button(page, 'Record').tap();
  await fill(page, { 'Amount in rupees': '200' });
  await see(page, 'This is ₹301 less than the fee');
  const record = button(page.getByRole('dialog'), 'Record');
  await record.tap();
  await see(page, 'Tick the box to accept that');
  await page.getByLabel('Accept ₹200 as the whole fee').check();
  await dropAnswers(page, 'POST', '**/api/admin/payments', 1);
  await record.tap();
  await expect(page.getByRole('alert')).toContainText('try again', { ignoreCase: true });
  await record.tap();
  await see(page, 'Payment recorded');

  await page.goto('/admin/manage/payments');
  await expect(rowOf(page, '₹301 short of what was owed')).toHaveCount(1);
  await button(rowOf(page, C), 'Approve').tap();
  await confirm(page);
  await see(page, 'the money is not in the account');
});

test('the table keeps what the bank showed after a rival is rejected, and leads to reversed payments', async ({
  site,
  phoneOf,
}) => {
  const { admin } = site;
  const NEFT = 'SBIN526213456789';
  const [payer, rival, undone] = [await site.member(), await site.member(), await site.member()];
  const claim = async (person, reference) => (await ok(person.post('/api/payments', { reference }))).id;
  await claim(payer, NEFT);
  const rivalId = await claim(rival, NEFT);
  await ok(admin.post(`/api/admin/payments/${await claim(undone, A)}/approve`));
  await ok(
    sendTable(
      admin,
      '/api/admin/statements',
      statementOf(['2026-01-05', NEFT, 501], ['2026-01-06', `REV/${A}`, -501]),
    ),
  );
  await ok(admin.post(`/api/admin/payments/${rivalId}/reject`, { reason: 'Not theirs' }));

  const page = await phoneOf(await site.treasurer());
  await page.goto('/admin/manage/payments');
  const waiting = rowOf(page, NEFT).filter({ hasText: 'Under review' });
  await expect(waiting).toContainText('On the statement: ₹501');
  await expect(waiting).toContainText(`Bank transfer ${NEFT}`);
  await button(waiting, 'Approve').tap();
  await see(page, 'They can then register a profile.');
  await button(page.getByRole('dialog'), 'Cancel').tap();

  await see(page, '1 approved payment failed or was reversed');
  await page.getByRole('link', { name: 'Show them' }).tap();
  await expect(rowOf(page, NEFT)).toHaveCount(0);
  await expect(rowOf(page, A)).toContainText('Reversed: the bank took this money back');
});
