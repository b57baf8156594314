import { expect } from '@playwright/test';
import { ok, PASSWORD } from '../support/client.ts';
import { answers } from '../support/people.ts';
import { anyPhoto } from '../support/pictures.ts';
import { button, link, rowOf, see, test } from './fixtures.ts';

/** Presses Tab until the control has the focus, and fails if it cannot be reached or the focus cannot be seen. */
async function tabTo(control) {
  await control.waitFor();
  for (
    let presses = 0;
    presses < 80 && !(await control.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await control.page().keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS('outline-style', 'solid');
}

async function use(control, key = 'Enter') {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

async function type(page, fields) {
  for (const [label, text] of Object.entries(fields)) {
    await tabTo(page.getByLabel(label, { exact: true }));
    await page.keyboard.type(text);
  }
}

test('a family and an admin get through by keyboard alone', async ({ site, phoneOf }) => {
  const [groom, waiting] = [await site.groom(), await site.member('paymentApproved')];
  await site.bride({ diet: 'jain' });
  const [page, form, admin] = [
    await phoneOf(site.guest()),
    await phoneOf(waiting),
    await phoneOf(site.admin),
  ];

  await page.goto('/login');
  await type(page, { Email: groom.email, Password: PASSWORD });
  await page.keyboard.press('Enter');
  await use(link(page, 'View Profiles'));
  await use(button(page, 'Filters'));
  await use(page.getByLabel('Jain'), 'Space');
  await use(button(page, 'Show 1 profile'));
  await expect(button(page, 'Filters (1)')).toBeFocused();
  await use(link(page, 'View Profile'));
  await use(button(page, 'Send Interest'));
  await type(page, { 'A short note (optional)': 'Namaste' });
  await use(button(page.getByRole('dialog'), 'Send Interest'));
  await see(page, 'Waiting for their answer');

  await ok(
    waiting.patch(`/api/profiles/${waiting.profileId}/draft`, { answers: answers({ name: 'Meera Rao' }) }),
  );
  const photo = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: await anyPhoto() };
  form.on('filechooser', (chooser) => chooser.setFiles(photo));
  await form.goto('/register-profile/2');
  await form.getByLabel('Add photo').press('Space');
  await form.locator('img[src^="/api/photos"]').waitFor();
  for (const step of [2, 3, 4]) {
    await see(form, `Step ${step} of 5`);
    await use(button(form, 'Next'));
  }
  await use(form.getByLabel('I declare'), 'Space');
  await use(button(form, 'Finish'));
  await see(form, 'Your profile is under review');

  await admin.goto('/admin/manage/matrimony');
  await use(button(rowOf(admin, 'Meera Rao'), 'Approve'));
  await use(button(admin, 'Yes, confirm!'));
  await see(form, 'View Profiles');
});
