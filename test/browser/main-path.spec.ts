import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { PASSWORD } from '../support/client.ts';
import { quartered, quarters, quartersOf } from '../support/pictures.ts';
import { button, heading, link, rowOf, see, test } from './fixtures.ts';
import { chooseFiles, confirm, fill, fromMenu, logIn, press, tick, write } from './keyboard.ts';
import { fillBasics, fillTheRest, sectionOf } from './profile-form.ts';
import { pressAction } from './row-actions.ts';

const file = (name, buffer) => ({ name, buffer, mimeType: 'image/jpeg' });
const passwords = { Password: PASSWORD, 'Confirm Password': PASSWORD };

async function register(page, name, username) {
  await page.goto('/');
  await press(link(page, 'Sign up'));
  await expect(heading(page, 'Register')).toBeVisible();
  await fill(page, {
    Name: name,
    Username: username,
    Email: ` ${username}@Example.org`,
    'Phone Number': '+91 55543-21000',
    ...passwords,
  });
  await tick(page.getByLabel('Are you a member of the community'));
  await press(button(page, 'Register'));
  await expect(heading(page, 'One Last Step')).toBeVisible();
  await see(page, 'check your spam folder');
  await press(link(page, 'Continue'));
  await expect(heading(page, 'Incoming')).toBeVisible();
}

async function claim(page, action, reference) {
  await press(link(page, action));
  await fill(page, { 'UPI reference': reference });
  await press(button(page, "I've sent the money"));
  await see(page, 'Step 2 of 5');
}

async function decidePayment(admin, name, verdict, fields = {}) {
  await admin.goto('/admin/manage/payments');
  // A claim that waits is listed before one that was rejected.
  await pressAction(rowOf(admin, name).first(), verdict);
  await confirm(admin, fields);
  await expect(link(admin, `WhatsApp ${name}`)).toBeVisible();
}

async function finish(page) {
  await tick(page.getByLabel('I declare'));
  await press(button(page, 'Finish'));
  await see(page, 'Profile uploaded successfully');
  await see(page, 'Your profile is under review');
}

test('from the setup link to a shortlisted match', async ({ installation, phoneOf }) => {
  const { mailbox } = installation;
  const admin = await phoneOf(installation);
  // The server is in Kolkata.
  const groom = await phoneOf(installation, { timezoneId: 'America/Los_Angeles' });
  let bride = await phoneOf(installation, { permissions: ['clipboard-read', 'clipboard-write'] });

  await test.step('setup', async () => {
    await admin.goto('/login');
    await see(admin, 'has not been set up yet');
    await admin.goto(installation.setupLink);
    await fill(admin, {
      'Association name': 'Example Samaj',
      'Contact email': 'committee@example.org',
      'Contact number': '5550009999',
      'Amount in rupees': '1,100',
      'UPI ID': 'samaj@examplebank',
      'Minimum age for men': '21',
      'Minimum age for women': '18',
      Name: 'Asha Admin',
      Username: 'asha',
      Email: 'asha@example.org',
      'Phone Number': '5550008888',
      ...passwords,
    });
    await press(button(admin, 'Create the association'));
    await expect(heading(admin, 'Admin Overview')).toBeVisible();
  });

  await test.step("approval by the link, and by '+ User'", async () => {
    await register(bride, 'काव्या जोशी', 'kavya');
    const approval = (await mailbox.waitFor('asha@example.org', /काव्या जोशी is waiting/)).link;
    await fromMenu(admin, 'LogOut');
    await expect(heading(admin, 'Log In')).toBeVisible();
    await admin.goto(approval);
    await press(link(admin.getByRole('main'), 'Log In'));
    await logIn(admin, 'asha@example.org');
    await see(admin, 'kavya@example.org');
    await press(button(admin, 'Approve'));
    await see(admin, 'काव्या जोशी is now a member.');
    await expect(heading(bride, 'Welcome to Example Samaj')).toBeVisible();
    await mailbox.waitFor('kavya@example.org', /membership is approved/);

    await admin.goto('/admin/manage/user');
    await register(groom, 'Arjun Mehta', 'arjun');
    await press(button(rowOf(admin, 'Arjun Mehta'), '+ User'));
    await confirm(admin);
    await see(groom, '₹1,100');
  });

  await test.step('a payment is rejected, claimed again and approved', async () => {
    await press(link(bride, 'Register for Matrimony'));
    await expect(bride.getByAltText('QR code for paying ₹1,100')).toHaveJSProperty('complete', true);
    await press(button(bride, 'Copy UPI ID'));
    expect(await bride.evaluate(() => navigator.clipboard.readText())).toBe('samaj@examplebank');
    await bride.goBack();
    await claim(bride, 'Register for Matrimony', '6123 4567 8900');
    await bride.goto('/');
    await see(bride, 'Your payment is under review');
    await mailbox.waitFor('asha@example.org', /has sent a payment/);
    await decidePayment(admin, 'काव्या जोशी', 'Reject', { Reason: 'The last digit is wrong' });
    await see(bride, 'The reason: The last digit is wrong');
    await claim(bride, 'Pay again', '612345678901');
  });

  await test.step('the form takes four photos, and survives a closed tab', async () => {
    await press(button(bride, 'Next'));
    await see(bride, 'All basic details are required');
    const sideways = await sharp(await quartered(2400, 3000).png().toBuffer())
      .rotate(270)
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    await chooseFiles(bride.getByLabel('Add photo'), [
      file('camera.jpg', sideways),
      file('iphone.jpg', readFileSync('test/support/files/quarters.heic')),
      file('third.jpg', await quartered(300, 500).jpeg().toBuffer()),
      file('fourth.jpg', await quartered(500, 300).jpeg().toBuffer()),
    ]);
    await expect(bride.locator('img[src^="/api/photos"]')).toHaveCount(4, { timeout: 60_000 });
    await expect(bride.getByLabel('Add photo')).toHaveCount(0);
    const card = await bride.request.get(await bride.getByAltText('Photo 1').getAttribute('src'));
    expect((await quartersOf(await card.body()))[0][0]).toBeCloseTo(quarters.topLeft[0], -1.3);

    await fillBasics(bride, 'काव्या जोशी', 'Female');
    const closed = bride;
    bride = await closed.context().newPage();
    await closed.close();
    await bride.goto('/');
    await press(link(bride, 'Fill in the profile'));
    await bride.goto('/register-profile/2');
    await expect(bride.getByLabel('Residing Address')).toHaveValue('12 Example Lane');
    await fillTheRest(bride, '२०००');
    await see(bride, 'You can finish once the committee has approved your payment');
    await decidePayment(admin, 'काव्या जोशी', 'Approve');
    await finish(bride);
  });

  await test.step('an admin reads the profile, returns it, and approves it', async () => {
    await admin.goto((await mailbox.waitFor('asha@example.org', /A profile from काव्या/)).link);
    await see(admin, '12 Example Lane');
    await press(button(admin, 'Return'));
    await confirm(admin, { Reason: 'Please give the full town' });
    await see(bride, 'The reason: Please give the full town');
    await press(link(bride, 'Change the profile'));
    await fill(bride, { Location: 'Kothrud, Pune' });
    for (const step of [3, 4, 5]) {
      await press(button(bride, 'Next'));
      await see(bride, `Step ${step} of 5`);
    }
    await finish(bride);
    await see(admin, 'Kothrud, Pune');
    await press(button(admin, 'Approve'));
    await expect(link(bride, 'View Profiles')).toBeVisible();
    await mailbox.waitFor('kavya@example.org', /^Congratulation$/);

    await claim(groom, 'Register for Matrimony', '612345678902');
    await decidePayment(admin, 'Arjun Mehta', 'Approve');
    await fillBasics(groom, 'Arjun Mehta', 'Male');
    await chooseFiles(groom.getByLabel('Add photo'), file('me.jpg', await quartered().jpeg().toBuffer()));
    await fillTheRest(groom, '1994');
    await finish(groom);
    await admin.goto('/admin/manage/user');
    await press(button(rowOf(admin, 'Arjun Mehta'), '+ Matrimony'));
    await expect(admin.getByRole('dialog').getByAltText('Arjun Mehta, photo 1 of 1')).toBeVisible();
    await confirm(admin);
  });

  await test.step('browse, search, open, shortlist and remove', async () => {
    await press(link(groom, 'View Profiles'));
    const card = groom.getByRole('article');
    await expect(card).toHaveText([/काव्या जोशी.*Teacher.*Kothrud, Pune/]);
    const age = (await card.textContent()).match(/(\d+) years/)[1];
    const search = groom.getByPlaceholder('Search with name or age...');
    for (const text of [age, 'काव्या']) {
      await write(search, 'Arjun');
      await see(groom, 'Nothing here');
      await write(search, text);
      await expect(card).toHaveCount(1);
    }

    await press(link(card, 'View Profile'));
    for (const text of ['1 January 2000, Saturday', '6:45 pm', '5 ft 10 in', '+91 55500 02222'])
      await see(groom, text);
    await press(button(groom, 'Previous photo'));
    await see(groom, '4 / 4');
    await press(button(groom, 'Next photo'));
    await see(groom, '1 / 4');
    await press(button(groom, 'Back'));
    await expect(search).toHaveValue('काव्या');

    await press(button(card, 'Shortlist'));
    await see(groom, 'Nothing here');
    await press(link(groom, 'View Shortlist Profile'));
    await press(button(card, 'Remove'));
    await see(groom, 'Press Shortlist on a profile');
    await groom.goBack();
    await expect(button(card, 'Shortlist')).toBeVisible();
  });

  await test.step('the owner edits her profile and photos', async () => {
    await press(link(bride, 'View Profiles'));
    await press(link(bride, 'Manage My Profile'));
    for (const title of ['Photos', 'Basic', 'Professional']) await press(sectionOf(bride, title));
    await expect(button(bride, 'Edit Job')).toBeVisible();
    await expect(button(bride, 'Edit Birth Date')).toHaveCount(0);
    for (const number of [4, 3, 2, 1]) await press(button(bride, `Remove photo ${number}`));
    await press(button(bride, 'Save Profile'));
    await see(bride, 'No images!');
    await see(bride, 'You must upload at least one image before saving your profile.');

    await chooseFiles(
      bride.getByLabel('Add photo'),
      file('new.jpg', await quartered(410, 500).jpeg().toBuffer()),
    );
    await expect(bride.getByAltText('Photo 1', { exact: true })).toBeVisible();
    await press(button(bride, 'Edit Job'));
    await fill(bride, { Job: 'Principal' });
    await press(button(bride, 'Save Profile'));
    await see(bride, "You won't be able to revert this!");
    await confirm(bride);
    await see(bride, 'Profile saved');

    await press(link(groom, 'View Profile'));
    await see(groom, 'Principal');
    await expect(groom.getByAltText('काव्या जोशी, photo 1 of 1')).toBeVisible();
  });
});
