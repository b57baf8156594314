import { expect } from '@playwright/test';
import { ok } from '../support/client.ts';
import { addMeet, arrive, enter, freeze } from '../support/meet.ts';
import { move, openProjector } from '../support/stage.ts';
import { dropAnswers, dropRequests } from './bad-connection.ts';
import { button, fill, heading, see, test } from './fixtures.ts';

test('the projector follows the operator, goes on without a network, and forgets', async ({
  site,
  phoneOf,
}) => {
  const id = await addMeet(site);
  const people = [];
  for (const name of ['Anita', 'Bela', 'Charu', 'Divya']) people.push(await site.bride({ name }));
  for (const person of people) await enter(person, id);
  await freeze(site, id);
  for (const { profileId } of people) await arrive(site, id, profileId);
  const link = await openProjector(site.admin, id);

  const [phone, wall] = [
    await phoneOf(site.admin),
    await phoneOf(site.guest(), { viewport: { width: 1024, height: 768 } }),
  ];
  const shows = (name) => expect(heading(wall, name)).toBeVisible();
  const type = async (...keys) => {
    for (const key of keys) await wall.keyboard.press(key);
  };
  const isReady = () => expect(phone.locator('[aria-disabled=true]')).toHaveCount(0);
  await Promise.all([phone.goto(`/admin/manage/meet/stage?id=${id}`), wall.goto(link.address)]);
  await see(wall, 'A warm welcome');
  await expect(wall.locator('header, footer, nav, button')).toHaveCount(0);
  await wall.mouse.move(9, 9);
  await see(wall, 'Photos ready: 4 of 4');

  const mend = await dropRequests(phone, 'POST', '**/stage/moves', 1);
  await button(phone, 'Next: 101').tap();
  await shows('Anita');
  await expect(button(phone, 'Next: 102')).toBeVisible();

  await wall.context().setOffline(true);
  await see(wall, 'No network');
  await type('PageDown');
  await shows('Bela');
  await type('9', '9', '9', 'Enter');
  await see(wall, '999 is not in the queue');
  await type('1', '0', '4', 'Enter', 'ArrowLeft');
  await shows('Charu');
  const photo = await wall.locator('image').getAttribute('href');
  expect(photo).toMatch(/^blob:/);
  await type('b');
  await expect(wall.getByRole('main')).toHaveText('');
  await type('b');

  await isReady();
  await mend();
  await dropAnswers(phone, 'POST', '**/stage/moves', 1);
  await phone.keyboard.press('ArrowRight');
  await see(phone, 'had already moved');
  await expect(button(phone, 'Next: 103')).toBeVisible();
  await wall.context().setOffline(false);
  await see(wall, 'until the operator catches up');
  await shows('Charu');
  await phone.keyboard.press('g');
  await fill(phone, { Number: '103' });
  await phone.getByLabel('The projector has gone ahead').check();
  await button(phone, 'Call now').tap();
  await expect(wall.getByRole('status', { includeHidden: true })).toHaveText('');

  await ok(site.admin.post(`/api/admin/profiles/${people[2].profileId}/suspend`, { reason: 'Asked' }));
  await expect(wall.getByText('Charu')).toHaveCount(0);
  await isReady();
  await button(phone, 'Next: 104').tap();
  await shows('Divya');

  // A second operator's press comes just after the first one's move has reached their screen.
  await isReady();
  await phone.clock.setFixedTime(Date.now());
  await ok(move(site.admin, id, 'back'));
  await button(phone, 'Next: 104').tap();
  await see(phone, 'had already moved');
  await shows('Bela');
  await phone.clock.setFixedTime(Date.now() + 1000);
  await button(phone, 'Next: 104').tap();
  await shows('Divya');

  const last = await wall.locator('image').getAttribute('href');
  await link.withdraw();
  await see(wall, 'withdrawn this link');
  await type('ArrowLeft');
  await expect(wall.getByText(/Bela|Divya/)).toHaveCount(0);
  const opens = (src) =>
    Object.assign(new Image(), { src })
      .decode()
      .then(
        () => true,
        () => false,
      );
  expect(await wall.evaluate(opens, last)).toBe(false);
});
