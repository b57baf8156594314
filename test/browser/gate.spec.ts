import { expect } from '@playwright/test';
import { addEvent, replyTo } from '../support/events.ts';
import { passOf } from '../support/gate.ts';
import { addHousehold } from '../support/households.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, confirm, fill, link, see, test } from './fixtures.ts';

test('a volunteer admits a family in parts on a bad network, and the organiser sees the count', async ({
  site,
  phoneOf,
}) => {
  const family = [{ name: 'Ramesh Shah' }, { name: 'Sunita Shah', relation: 'spouse', account: true }];
  const sunita = (await addHousehold(site, family)).people[1].client;
  const id = await addEvent(site, { capacity: 4, adultFeePaise: 10_000 });
  await replyTo(site, sunita, id, { adults: 2, children: 2 });
  const pass = await passOf(sunita, id);

  const own = await phoneOf(sunita);
  await own.goto(`/event?id=${id}`);
  await expect(link(own, 'Open to print')).toHaveAttribute('href', pass.url);

  const organiser = await phoneOf(site.admin);
  await organiser.goto(`/admin/manage/events/event?id=${id}`);
  await button(organiser, 'Link for a volunteer').tap();
  await fill(organiser, { 'Whom is it for?': 'Kiran' });
  await button(organiser, 'Make the link').tap();
  const address = await organiser.getByText('/gate#').innerText();
  await button(organiser, 'Close').tap();

  const page = await phoneOf(site.guest());
  await page.goto(pass.url);
  await see(page, 'Show this at the gate');
  await expect(page.getByText('Shah')).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('header, footer').filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: null });

  await page.goto(address);
  await page.getByRole('searchbox').fill('सुनीता');
  await page.getByRole('button', { name: 'Ramesh Shah' }).tap();
  await see(page, '₹200 is still to pay.');

  await dropRequests(page, 'POST', '**/gate/admissions', 1);
  await button(page, 'Let 1 in').tap();
  await see(page, 'printed list');
  await dropAnswers(page, 'POST', '**/gate/admissions', 1);
  await button(page, 'Let 1 in').tap();
  await see(organiser, '1 inside');
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
  await button(page, 'Let 1 in').tap();
  await see(page, 'Ramesh Shah: 1 let in');
  await see(own, '1 of 4 came in');

  // The phone's camera opens the pass's address.
  await page.goto(pass.url);
  await button(page, 'Let 3 in').tap();
  await see(page, '4 inside');
  await page.goto(pass.url);
  await see(page, 'This pass is used');

  await button(page, 'Undo').first().tap();
  await confirm(page);
  await expect(button(page, 'Let 3 in')).toBeVisible();
  await button(page, 'Next person').tap();

  await button(page, 'Someone without a pass').tap();
  await fill(page, { Name: 'Neel Rao' });
  await button(page, 'Let them in').tap();
  await button(page, 'Let them in anyway').tap();
  await see(organiser, '1 came without a pass');

  await button(organiser, 'More for Kiran').tap();
  await button(organiser, 'Withdraw the link').tap();
  await confirm(organiser);
  await expect(organiser.getByText('Works until')).toHaveCount(0);
  await page.goto(pass.url);
  await page.reload();
  await see(page, 'The organiser has withdrawn this link');
});
