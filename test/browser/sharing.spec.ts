import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { dropAnswers, dropRequests, silenceLiveUpdates } from './bad-connection.ts';
import { button, confirm, link, see, test } from './fixtures.ts';

test('a mother shares a profile with her daughter, and later leaves it to her', async ({ site, phoneOf }) => {
  const mother = await site.bride({ name: 'Nisha Rane', managedBy: 'parent' }, { name: 'Lata Rane' });
  const daughter = await site.member('noClaim', {}, { name: 'Nisha Rane' });
  const groom = await site.groom({ name: 'Rohan Kale' });
  const [hers, daughters] = [await phoneOf(mother), await phoneOf(daughter)];

  await hers.goto('/my-profile/sharing');
  await button(hers, 'Invite Nisha Rane').click();
  await daughters.goto(await hers.getByText(/share-profile#/).innerText());
  const accept = button(daughters, 'I am Nisha Rane. Run it together');
  await dropRequests(daughters, 'POST', '**/api/sharings', 1);
  await accept.click();
  await expect(daughters.getByRole('dialog')).toBeVisible();
  await daughters.keyboard.press('Escape');
  await accept.click();
  await see(daughters, 'You now run this profile together');
  await expect(hers.getByRole('dialog')).toHaveCount(0);

  await hers.goto('/matrimony/manage/profile');
  await see(hers, 'Only Nisha Rane can change');
  await link(hers, 'Run it together').click();
  await ok(daughter.put(`/api/shortlist/${groom.profileId}`));
  await see(hers, 'Shortlisted · Nisha Rane');
  await daughters.goto('/');
  await see(daughters, 'Shared with');
  await daughters.goto(`/matrimony/view/profile?id=${groom.profileId}`);
  await see(daughters, 'Shortlisted · You');

  await silenceLiveUpdates(hers);
  await hers.getByRole('button', { name: /^More/ }).first().click();
  await button(hers, 'Stop running this profile').click();
  await dropAnswers(hers, 'DELETE', '**/sharing', 1);
  const submit = hers.getByRole('dialog').locator('[type=submit]');
  await Promise.all([hers.waitForEvent('requestfailed'), submit.click()]);
  await expect(submit).toBeEnabled();
  await confirm(hers);
  await see(hers, 'The profile is no longer shared');
  await expect(hers).toHaveURL('/');
});
