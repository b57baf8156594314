import { expect } from '@playwright/test';
import { ok, PASSWORD } from '../support/client.ts';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, fill, link, see, test } from './fixtures.ts';

test('a family checks, corrects, adds and invites on a bad connection, and the committee decides', async ({
  site,
  phoneOf,
}) => {
  const { people } = await addHousehold(site, [
    { name: 'Usha Damle', account: true },
    { name: 'Anil Damle', relation: 'spouse', phone: '+915557770001' },
  ]);
  const [{ client }] = people;
  const page = await phoneOf(client);
  await page.goto('/');
  await see(page, 'Usha Damle and Anil Damle');
  await link(page, 'Correct something').tap();

  await button(page, 'Correct the details').tap();
  await fill(page, { Address: '4, Example Lane' });
  await ok(client.patch('/api/family', { area: 'Kothrud' }));
  await dropRequests(page, 'PATCH', '**/api/family', 1);
  await button(page, 'Save').tap();
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, 'Save').tap();
  await expect(page.getByRole('definition')).toHaveText(['4, Example Lane', 'Kothrud']);
  await button(page, 'Yes, it is right').tap();
  await expect(button(page, 'Yes, it is right')).toHaveCount(0);

  await link(page, 'Add a family member').tap();
  await fill(page, { Name: 'Ira Damle', Year: String(new Date().getFullYear() - 3) });
  await page.getByLabel('Usha Damle', { exact: false }).selectOption('child');
  await page.locator('[name=guardianId]').selectOption({ label: 'Usha Damle' });
  await dropAnswers(page, 'POST', '**/api/family/people', 1);
  await button(page, 'Send to the committee').tap();
  await expect(page.getByRole('alert')).toBeVisible();
  await page.reload();
  await button(page, 'Send to the committee').tap();
  await expect(link(page, 'Ira Damle')).toHaveCount(1);

  await link(page, 'Anil Damle').tap();
  await button(page, 'Invite to log in').tap();
  await confirm(page);
  await expect(page.getByRole('dialog').getByRole('link')).toHaveAttribute('href', /wa\.me\/915557770001/);

  const desk = await phoneOf(site.admin);
  await desk.goto('/admin/overview');
  await desk.getByText('1 request from a family').tap();
  await see(desk, 'Recorded with the consent of Usha Damle');
  await button(desk, 'Confirm').tap();
  await see(desk, 'Ira Damle is confirmed');

  await page.goto('/settings');
  await page.getByRole('button', { name: 'Delete Account' }).tap();
  await see(page, 'The entry in the family register stays');
  await expect(page.getByRole('dialog')).not.toContainText('directory');
  await page.getByLabel('Ask the committee to erase my entry too').check();
  await confirm(page, { Password: PASSWORD });
  await see(desk, 'as they deleted their account');
  await button(desk, 'Erase').tap();
  await confirm(desk);
  await see(desk, 'The entry is erased');
});
