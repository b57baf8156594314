import { expect } from '@playwright/test';
import { readConfig } from '../../src/server/config.ts';
import { withServices } from '../../src/server/open.ts';
import { recordBackup } from '../../src/server/upkeep/backups/automatic.ts';
import { checked } from '../../src/server/upkeep/backups/checks.ts';
import { allSettings } from '../../src/shared/core/association/all-settings.ts';
import { ok } from '../support/client.ts';
import { dropAnswers } from './bad-connection.ts';
import { button, fill, fromMenu, heading, link, see, test } from './fixtures.ts';
import { openMore } from './more.ts';
import { tilesOf } from './tiles.ts';

test("each role's overview has its own tiles, and another's screen sends them on", async ({
  site,
  phoneOf,
}) => {
  for (const [roles, tiles, firstScreen] of [
    [['treasurer'], ['Payments', 'Record a payment', 'Logs'], '/admin/manage/payments'],
    [['collector'], ['Record a payment'], '/admin/manage/door'],
    [['convenor'], ['Matrimony', 'Reports', 'Booklet', 'Logs'], '/admin/manage/matrimony'],
    [
      ['secretary', 'treasurer'],
      ['User', 'Roll', 'Payments', 'Record a payment', 'Logs'],
      '/admin/manage/user',
    ],
  ]) {
    const page = await phoneOf(await site.withRoles(roles));
    await page.goto('/');
    await fromMenu(page, 'Admin');
    await expect(tilesOf(page)).toHaveText(tiles);
    await expect(page.getByText('Backup')).toHaveCount(0);
    await page.goto('/admin/manage/info');
    await expect(page).toHaveURL(new RegExp(`${firstScreen}$`));
  }

  const member = await phoneOf(await site.member());
  await member.goto('/admin/overview');
  await expect(member).toHaveURL(/\d\/$/);
});

test("a secretary's screens offer nothing about profiles or payments", async ({ site, phoneOf }) => {
  const page = await phoneOf(await site.withRoles(['secretary']));
  await page.goto('/admin/manage/user');
  await openMore(page.getByRole('row').first());
  await expect(button(page, '+ User').first()).toBeVisible();
  await expect(button(page, '+ Matrimony')).toHaveCount(0);
  await page.goto('/admin/manage/roll');
  await expect(page.getByRole('button').filter({ hasText: 'CSV' })).toHaveCount(1);
});

test('the checklist leads to Info, which has every setting and saves by section, and About shows the result', async ({
  site,
  phoneOf,
}) => {
  const page = await phoneOf(site.admin);
  const guest = await phoneOf(site.guest());
  await guest.goto('/about');
  await see(guest, 'Our mission');
  await expect(guest.getByRole('heading', { name: /Our story|Office-bearers|Address/ })).toHaveCount(0);

  await page.goto('/admin/overview');
  await see(page, 'Nothing is waiting for you.');
  const step = page.getByRole('listitem').filter({ hasText: 'Tell visitors who you are' });
  await step.getByRole('link').tap();
  await expect(page.getByLabel('Our story')).toBeInViewport();
  for (const name of Object.keys(allSettings)) {
    const advice = `${name} needs a field, from addsTo['/admin/manage/info'] in its web feature.ts`;
    await expect(page.locator(`main [name="${name}"]`).first(), advice).toBeAttached();
  }

  const [about, association] = [page.locator('#about'), page.locator('#association')];
  await fill(about, { 'Our story': 'Since <b>1974</b>' });
  for (const [Post, Name] of [
    ['Secretary', 'R. Sudha'],
    ['President', ''],
  ]) {
    await button(about, 'Add an office-bearer').tap();
    await expect(about.getByLabel('Post').last()).toBeFocused();
    await fill(about.getByRole('group', { name: /Office-bearer \d/ }).last(), { Post, Name });
  }
  await button(about, 'Move up').tap();
  await association.locator('summary').tap();
  await fill(association, { 'Name in a second script': 'ઉદાહરણ સમાજ' });
  await button(association, 'Save').tap();
  await see(page, 'Saved');
  await page.reload();
  await button(about, 'Save').tap();
  await about.getByRole('alert').getByRole('button', { name: /^Name/ }).tap();
  await page.keyboard.insertText('काव्या');
  await expect(about.getByRole('alert')).toHaveCount(0);
  await fill(about.getByRole('group', { name: 'Office-bearer 1' }), { 'Phone (optional)': '055500 01234' });
  const mend = await dropAnswers(page, 'PATCH', '**/api/admin/settings');
  await button(about, 'Save').tap();
  await expect(about.getByRole('alert').first()).toBeVisible();
  await mend();
  await button(about, 'Save').tap();
  await expect(about.getByRole('alert')).toHaveCount(0);

  await test.step('a lost answer does not turn what the server tidied into a conflict', async () => {
    const payment = page.locator('#payment');
    await payment.locator('summary').tap();
    await fill(payment, { 'Contact number': '055500-07123', 'Contact email': 'Office@Example.org' });
    const reconnect = await dropAnswers(page, 'PATCH', '**/api/admin/settings');
    await button(payment, 'Save').tap();
    await expect(payment.getByRole('alert').first()).toBeVisible();
    await reconnect();
    await page.reload();
    await payment.locator('summary').tap();
    await button(payment, 'Save').tap();
    await see(page, /^Saved/);
    await expect(payment.getByRole('alert')).toHaveCount(0);
  });

  await guest.reload();
  await see(guest, 'Since <b>1974</b>');
  await expect(guest.getByRole('listitem').filter({ hasText: /President|Secretary/ })).toHaveText([
    /काव्याPresident\+91.55500.01234/,
    'R. SudhaSecretary',
  ]);
  for (const path of ['/about', '/login']) {
    await guest.goto(path);
    await expect(guest.locator('main [lang=gu]').filter({ hasText: 'ઉદાહરણ સમાજ' })).toBeVisible();
  }
  await ok(site.admin.patch('/api/admin/settings', { language: 'gu' }));
  await guest.evaluate(() => localStorage.setItem('language', 'gu'));
  await guest.reload();
  await expect(guest.getByRole('banner').getByText('ઉદાહરણ સમાજ')).toHaveAttribute('lang', 'gu');
  await ok(site.admin.patch('/api/admin/settings', { language: 'en' }));

  const applicant = await site.incoming();
  await page.goto('/admin/overview');
  await expect(step.getByRole('img', { name: 'Done' })).toBeVisible();
  await button(page, 'Hide this list').tap();
  await expect(heading(page, 'Getting started')).toHaveCount(0);
  await link(page, '1 person is waiting for approval').tap();
  await expect(page.getByRole('row')).toHaveText([new RegExp(applicant.name)]);
});

test("a convenor's booklet screen asks for nothing that is refused", async ({ site, phoneOf }) => {
  const page = await phoneOf(await site.withRoles(['convenor']));
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request));
  await page.goto('/admin/manage/booklet');
  await expect(page.getByText('will be printed')).toBeVisible();
  const answers = await Promise.all(asked.map((request) => request.response()));
  expect(answers.filter((answer) => answer?.status() === 403).map((answer) => answer.url())).toEqual([]);
});

test('the overview says how the trial restore went', async ({ site, phoneOf }) => {
  const config = readConfig(site.env);
  async function note(failure) {
    await withServices(config, async (services) => {
      await services.write((tx) => recordBackup(tx.db, 'daily', 0));
      await checked(services, 'trial', undefined, () =>
        failure ? Promise.reject(new Error(failure)) : Promise.resolve(),
      );
    });
    await page.goto('/admin/overview');
  }
  const page = await phoneOf(site.admin);
  await note(null);
  await expect(page.getByText(/A trial restore on .* brought back all the records and photos/)).toBeVisible();
  await note('In aangan-2026-03-01T020000.000Z-daily.tar.gz, 1 file is missing or damaged.');
  await expect(page.getByText(/The backup failed its trial restore.*1 file is missing/)).toBeVisible();
  await expect(page.getByText('brought back')).toHaveCount(0);
});
