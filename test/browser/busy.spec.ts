import { expect } from '@playwright/test';
import { PASSWORD } from '../support/client.ts';
import { anyPhoto } from '../support/pictures.ts';
import { button, fill, see, test } from './fixtures.ts';

/** Answers the first such request as a full queue does, and waits for the page to send it again. */
async function refusedOnce(page, method, path, act) {
  const isIt = (request) => request.method() === method && path.test(request.url());
  let refusals = 0;
  await page.route(path, (route) =>
    isIt(route.request()) && refusals++ === 0
      ? route.fulfill({ status: 503, headers: { 'retry-after': '1' }, json: { status: 503, code: 'busy' } })
      : route.fallback(),
  );
  await Promise.all([page.waitForResponse((response) => isIt(response.request()) && response.ok()), act()]);
  expect(refusals).toBe(2);
}

test('a log-in, a photo and a download that find the server busy are sent again by themselves', async ({
  site,
  phoneOf,
}) => {
  const [bride, groom] = [await site.bride(), await site.groom()];
  const page = await phoneOf(site.guest());
  await page.goto('/login');
  await fill(page, { Email: groom.email, Password: PASSWORD });
  await refusedOnce(page, 'POST', /api\/session$/, () => page.keyboard.press('Enter'));
  await expect(page).not.toHaveURL(/login/);

  await refusedOnce(page, 'GET', /\/full/, () => page.goto(`/matrimony/view/profile?id=${bride.profileId}`));
  const photo = page.locator(`img[src^="${bride.photo.url}"]`);
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.goto('/settings');
  const saved = page.waitForEvent('download');
  await refusedOnce(page, 'POST', /account\/data$/, () => button(page, /Download my data/i).tap());
  expect((await saved).suggestedFilename()).toBe(`aangan-${groom.username}.json`);
});

test('so is an upload', async ({ site, phoneOf }) => {
  const page = await phoneOf(await site.member('paymentApproved'));
  await page.goto('/register-profile/2');
  const file = { name: 'a.jpg', mimeType: 'image/jpeg', buffer: await anyPhoto() };
  await refusedOnce(page, 'POST', /photos$/, () => page.getByLabel('Add photo').setInputFiles(file));
  await see(page, /^Shown on the card/);
});
