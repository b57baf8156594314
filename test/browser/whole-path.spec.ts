import { readFileSync } from 'node:fs';
import * as XLSX from '@e965/xlsx';
import { expect } from '@playwright/test';
import { ok, PASSWORD } from '../support/client.ts';
import { dropAnswers, dropRequests, silenceLiveUpdates } from './bad-connection.ts';
import { button, confirm, fill, heading, link, rowOf, see, test } from './fixtures.ts';
import { fillBasics, fillTheRest } from './profile-form.ts';

const [REFERENCE, REVERSED] = ['612345678901', '612345678902'];

/** Acts until it is through: the first request is lost, and then the answer to the second. */
async function persist(page, method, path, act, isThrough) {
  const listenAgain = await silenceLiveUpdates(page);
  for (const drop of [dropRequests, dropAnswers]) {
    const mend = await drop(page, method, `**${path}`, 1);
    const failed = page.waitForEvent('requestfailed', (request) => request.method() === method);
    await act();
    await failed;
    await mend();
    await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
    if (drop === dropRequests) {
      await see(page, /try again/i);
      await expect(isThrough).toHaveCount(0);
    }
  }
  await act();
  await expect(isThrough).toBeVisible();
  await listenAgain();
}

const tap = (scope, name) => () => button(scope, name).tap();

function bankWorkbook() {
  const rows = [
    ['EXAMPLE BANK', '', 'Statement of account'],
    [],
    ['Date', 'Narration', 'Chq./Ref.No.', 'Withdrawal Amt.', 'Deposit Amt.', 'Closing Balance'],
    ['05/01/26', `UPI-LATA JOSHI-LATA@EXAMPLE-${REFERENCE}-FEE`, `0000${REFERENCE}`, '', 501, 1501],
    ['05/01/26', `UPI-R RAO-RAO@EXAMPLE-${REVERSED}-FEE`, `0000${REVERSED}`, '', 501, 2002],
    ['06/01/26', `REV-UPI-${REVERSED}`, `0000${REVERSED}`, 501, '', 1501],
  ];
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows));
  const buffer = XLSX.write(book, { type: 'buffer', bookType: 'biff8' });
  return { name: 'Acct Statement.xls', mimeType: 'application/vnd.ms-excel', buffer };
}

test('from registration through a matched statement to an accepted interest, on a bad connection', async ({
  site,
  phoneOf,
}) => {
  const [suitor, unpaid] = [await site.groom(), await site.member()];
  await ok(unpaid.post('/api/payments', { reference: REVERSED }));
  const [parent, admin, his] = [
    await phoneOf(site.guest()),
    await phoneOf(site.admin),
    await phoneOf(suitor),
  ];

  await test.step('registering and being approved', async () => {
    await parent.goto('/register');
    await fill(parent, {
      Name: 'Lata Joshi',
      Username: 'Lata',
      Email: 'lata@example.org',
      'Phone Number': '55543 21000',
      Password: PASSWORD,
      'Confirm Password': PASSWORD,
    });
    await parent.getByLabel('Are you a member of the community').check();
    await persist(parent, 'POST', '/api/registrations', tap(parent, 'Register'), link(parent, 'Continue'));
    await link(parent, 'Continue').tap();
    await expect(heading(parent, 'Incoming')).toBeVisible();
    await admin.goto('/admin/manage/user');
    await button(rowOf(admin, 'Lata Joshi'), '+ User').tap();
    await confirm(admin);
  });

  await test.step('claiming the fee, and filling in the form', async () => {
    await link(parent, 'Register for Matrimony').tap();
    await fill(parent, { 'UPI reference': REFERENCE });
    const next = parent.getByText('Step 2 of 5');
    await persist(parent, 'POST', '/api/payments', tap(parent, "I've sent the money"), next);

    const mend = await dropRequests(parent, 'POST', '**/photos');
    const buffer = readFileSync('test/support/files/quarters.heic');
    await parent
      .getByLabel('Add photo')
      .setInputFiles({ name: 'IMG_1.HEIC', mimeType: 'image/heic', buffer });
    await see(parent, 'Not sent');
    await mend();
    await button(parent, 'Retry').tap();
    await expect(parent.locator('img[src^="/api/photos"]')).toHaveCount(1);
    await fillBasics(parent, 'काव्या जोशी', 'Female');
    await fillTheRest(parent, '२०००');
    await see(parent, 'You can finish once the committee has approved your payment');
  });

  await test.step('the statement proves one payment, and not the reversed one', async () => {
    await admin.goto('/admin/manage/statement');
    const choose = () => admin.getByLabel('Choose the statement').setInputFiles(bankWorkbook());
    await persist(admin, 'POST', '/api/admin/statements*', choose, button(admin, 'Approve 1 matched'));
    await see(admin, 'Reversed: the bank took this money back');
    await button(admin, 'Approve 1 matched').tap();
    await see(admin, '1 payment approved');
  });

  await test.step('finishing the profile, and its approval', async () => {
    await parent.getByLabel('I declare').check();
    const sent = parent.getByText('Your profile is under review');
    await persist(parent, 'POST', '/submit', tap(parent, 'Finish'), sent);
    await admin.goto('/admin/manage/user');
    await button(rowOf(admin, 'Lata Joshi'), '+ Matrimony').tap();
    await confirm(admin);
    await expect(link(parent, 'View Profiles')).toBeVisible();
  });

  await test.step('an interest is sent and accepted', async () => {
    await his.goto('/matrimony');
    await link(his, 'View Profile').tap();
    await button(his, 'Send Interest').tap();
    const send = tap(his.getByRole('dialog'), 'Send Interest');
    await persist(his, 'POST', '/api/interests*', send, his.getByText('Waiting for their answer'));
    await button(his, /^More for/).tap();
    await expect(button(his, 'Withdraw')).toBeVisible();
    await button(his, 'Close').tap();

    await parent.goto('/matrimony/interests');
    await button(parent.getByRole('main'), 'Accept').tap();
    const accept = tap(parent.getByRole('dialog'), 'Accept');
    await persist(parent, 'POST', '/accept*', accept, parent.getByText(/Interest accepted|Accepted \(1\)/));
    await expect(link(his, 'WhatsApp')).toBeVisible();
    await expect(parent.getByRole('alert')).toHaveCount(0);
  });

  for (const query of ['accounts?q=lata', 'payments?q=lata'])
    expect((await ok(site.admin.get(`/api/admin/${query}`))).rows).toHaveLength(1);
  expect((await ok(unpaid.get('/api/payments'))).items).toMatchObject([{ receiptNumber: null }]);
  expect((await ok(suitor.get('/api/interests?list=accepted'))).items).toHaveLength(1);
});
