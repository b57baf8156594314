import { expect } from '@playwright/test';
import { Client, ok } from '../support/client.ts';
import { fillForm } from '../support/people.ts';
import { button, confirm, fill, link, rowOf, see, test } from './fixtures.ts';

test('from a filter to an accepted interest, a report and a block', async ({ site, phoneOf }) => {
  const holdsBack = { contactAudience: 'accepted', photoAudience: 'accepted' };
  const [bride, groom] = [
    await site.bride({ ...holdsBack, name: 'लक्ष्मी जोशी', diet: 'jain' }),
    await site.groom(),
  ];
  await site.bride({ name: 'Laxmi Shah', diet: 'vegan' });
  const [hers, his, admin] = [await phoneOf(bride), await phoneOf(groom), await phoneOf(site.admin)];

  await his.goto('/matrimony?q=lakshmi');
  await see(his, '2 profiles found');
  await button(his, 'Filters').click();
  await his.getByLabel('Jain').check();
  await button(his, 'Show 1 profile').click();
  await expect(his).toHaveURL(/q=lakshmi&diet=jain/);
  await his.reload();
  await see(his, 'Photo kept private');
  await link(his, 'View Profile').click();
  await see(his, '28 of 36');

  await hers.goto('/matrimony/interests');
  await see(hers, 'Received (0)');
  await button(his, 'Send Interest').click();
  await see(his, 'What will be shared');
  await fill(his, { 'A short note (optional)': 'Namaste from <b>Pune</b>' });
  await button(his.getByRole('dialog'), 'Send Interest').click();
  await see(hers, 'Received (1)');
  await see(hers, 'Namaste from <b>Pune</b>');
  await button(hers, 'Accept').last().click();
  await hers.getByLabel('Keep the addresses back').check();
  await button(hers.getByRole('dialog'), 'Accept').click();

  await expect(link(his, 'WhatsApp')).toHaveAttribute('href', 'https://wa.me/915550001111');
  await see(his, 'Kept back by the family');
  await expect(his.getByAltText('photo 1 of 1')).toHaveJSProperty('complete', true);
  await hers.goto('/matrimony/contact-views');
  await link(hers, 'Arjun Mehta').click();

  await admin.goto('/admin/manage/reports');
  await button(hers, 'Report').click();
  await hers.getByLabel('They asked for money').check();
  await hers.getByLabel('Block them too').check();
  await button(hers, 'Send the report').click();
  await see(hers, 'Nothing here');
  await see(his, 'This could not be found');
  await button(rowOf(admin, 'Arjun Mehta'), 'Suspend').click();
  await see(admin, 'The profile has been suspended.');
});

test('preferences and notes belong to one child, who can pause and take the profile over', async ({
  site,
  phoneOf,
}) => {
  const parent = await site.bride();
  await site.groom();
  const son = Object.assign(new Client(site.url), {
    cookies: parent.cookies,
    profileId: (await ok(parent.post('/api/profiles'))).id,
  });
  const payment = await ok(son.post(`/api/payments?as=${son.profileId}`, { note: 'Cash' }));
  await ok(site.admin.post(`/api/admin/payments/${payment.id}/approve`));
  await fillForm(son, { name: 'Neel Joshi', gender: 'Male' });
  await ok(son.post(`/api/profiles/${son.profileId}/submit`, { declaration: true }));
  await ok(site.admin.post(`/api/admin/profiles/${son.profileId}/approve`));

  const page = await phoneOf(parent);
  await page.goto('/matrimony/preferences');
  await fill(page, { 'Age from': '40', 'Age up to': '30', 'Lives in': 'पुणे' });
  await button(page, 'Save').click();
  await see(page, 'The upper limit is below the lower one');
  await fill(page, { 'Age up to': '99', 'Age from': '90' });
  await button(page, 'Save').click();
  await see(page, 'Meets 1 of your 2');
  await button(page, 'Shortlist').click();
  await link(page, 'View Shortlist Profile').click();
  await button(page, 'Add a note').click();
  await fill(page, { 'Private note': 'Ask Mama' });
  await button(page, 'Save').click();
  await expect(page.getByRole('article')).toContainText('Ask Mama');
  await link(page, 'Neel Joshi').click();
  await see(page, 'Nothing here');

  await page.goto(`/my-profile/options?as=${son.profileId}`);
  await button(page, 'Pause').click();
  await confirm(page);
  await see(page, 'This profile is paused');
  await button(page, 'Make a handover link').click();
  await confirm(page);
  const neel = await phoneOf(await site.member());
  await neel.goto(await page.getByText(/take-over#/).innerText());
  await button(neel, 'I am Neel Joshi. Move it to my account').click();
  await see(neel, 'The profile is now yours');
  await link(neel, 'Back').click();
  await button(neel, 'Resume').click();
  await see(neel, 'Nothing here');
});
