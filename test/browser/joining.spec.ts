import { expect } from '@playwright/test';
import { PASSWORD } from '../support/client.ts';
import { addHousehold } from '../support/households.ts';
import { delayAnswer, dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, fill, heading, link, see, test } from './fixtures.ts';

test('someone asks by the link, is confirmed and joins by WhatsApp, over a bad connection', async ({
  site,
  phoneOf,
}) => {
  await addHousehold(site, [{ name: 'Ramesh Shah', phone: '+915550200001' }, { name: 'Sita Shah' }]);
  const [admin, guest] = [await phoneOf(site.admin), await phoneOf(site.guest())];
  await admin.context().route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
  await admin.goto('/admin/manage/joining');
  await button(admin, 'Turn the link on').tap();
  const addressIn = async (name) =>
    new URL(await link(admin, name).getAttribute('href')).searchParams.get('text').match(/http\S+/)[0];

  await guest.goto(await addressIn('Send to the group'));
  async function ask(name, phone) {
    await fill(guest, { 'Your full name': name, 'Your WhatsApp number': phone });
    await guest.getByLabel('I accept').check();
    await button(guest, 'Send to the committee').tap();
  }
  await dropAnswers(guest, 'POST', '**/api/join-requests', 1);
  await ask('रमेश शाह', '55502 00001');
  await see(guest, 'No answer came');
  await button(guest, 'Send to the committee').tap();
  await see(guest, 'a link comes on WhatsApp to 55502 00001');
  await button(guest, 'Ask for someone else, or with another number').tap();
  await ask('Bhabhi', '55502 00002');

  await see(admin, 'Same phone');
  // The answer to one request comes while the next is in hand, and leaves its dialog open.
  const late = delayAnswer(admin, 'POST', '**/confirm');
  await button(admin, 'Confirm as Ramesh Shah').tap();
  await button(admin, 'Find them in the register').tap();
  await (await late)();
  const dialog = admin.getByRole('dialog');
  await dialog.getByRole('searchbox').fill('sita');
  await dialog.getByText('Sita Shah').tap();
  await button(dialog, 'Confirm').tap();
  await see(admin, 'The register has no phone for Sita Shah');
  await confirm(admin);
  await see(admin, 'Share the link, and requests appear here');

  await link(admin, 'Invite those you confirmed').tap();
  await expect(heading(admin, 'Ramesh Shah')).toBeVisible();
  const invitation = await addressIn('Open WhatsApp');
  await dropRequests(admin, 'POST', '**/api/admin/send-next/*', 1);
  const [whatsApp] = await Promise.all([
    admin.context().waitForEvent('page'),
    link(admin, 'Open WhatsApp').tap(),
  ]);
  await whatsApp.waitForURL(/wa\.me\/915550200001/);
  await whatsApp.close();
  await expect(heading(admin, 'Sita Shah')).toBeVisible();
  await see(admin, 'WhatsApp opened for 1 · 1 to go');

  await guest.goto(invitation);
  await fill(guest, { Password: PASSWORD, 'Confirm Password': PASSWORD });
  await guest.getByLabel('I accept').check();
  await button(guest, 'Join').tap();
  await expect(guest).toHaveURL('/');
});
