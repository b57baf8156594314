import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, fill, see, test } from './fixtures.ts';

test('terms edited in two places meet as a conflict, with both texts', async ({ site, phoneOf }) => {
  const page = await phoneOf(site.admin);
  const inForce = () => ok(site.admin.get('/api/terms'));
  const publishElsewhere = async (changes) =>
    ok(site.admin.post('/api/admin/terms', { ...(await inForce()), ...changes }));
  const publish = async () => {
    await button(page, 'Publish a new version').tap();
    await confirm(page);
  };
  const conflict = page.getByRole('alert').filter({ hasText: 'Changed in two places' });
  await dropRequests(page, 'GET', '**/api/events');
  await page.goto('/admin/manage/terms');

  await test.step('typing that was kept on the phone does not hide a newer version', async () => {
    await fill(page, { 'Terms Of Use': 'Mine, unpublished' });
    await publishElsewhere({ termsOfUse: 'Theirs, published' });
    await page.reload();
    await expect(conflict).toContainText(/Terms Of Use.*Theirs, published.*Mine, unpublished/);
    await button(page, 'Publish a new version').tap();
    await button(conflict, 'Keep what is saved').tap();
    await expect(page.getByRole('textbox', { name: 'Terms Of Use' })).toHaveValue('Theirs, published');
    await expect(conflict).toHaveCount(0);
  });

  await test.step('a page that has not heard of the change learns of it on saving', async () => {
    await fill(page, { 'Terms Of Use': 'Mine, again' });
    await publishElsewhere({ termsOfUse: 'Theirs, again', privacyNotice: 'Their notice' });
    await publish();
    await expect(conflict).toContainText(/Theirs, again.*Mine, again/);
    expect((await inForce()).termsOfUse).toBe('Theirs, again');
    await button(conflict, 'Keep what I typed').tap();
    await dropAnswers(page, 'POST', '**/api/admin/terms', 1);
    await publish();
    await expect(page.getByRole('alert')).toBeVisible();
    await publish();
    await see(page, 'The new version is published');
    expect(await inForce()).toMatchObject({
      version: 4,
      termsOfUse: 'Mine, again',
      privacyNotice: 'Their notice',
    });
  });

  await test.step('an error goes once its field is answered', async () => {
    await fill(page, { 'Terms Of Use': '' });
    await publish();
    await see(page, 'There is a problem');
    await fill(page, { 'Terms Of Use': 'Answered' });
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
