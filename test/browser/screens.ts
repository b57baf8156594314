import { expect } from '@playwright/test';
import { ok, PASSWORD } from '../support/client.ts';
import { answers } from '../support/people.ts';
import { anyPhoto } from '../support/pictures.ts';
import { button, confirm, fill, logIn, rowOf } from './fixtures.ts';
import { shown } from './shown-language.ts';

const press = (name) => (page) => button(page, name).first().tap();

const choose = (text) => async (page) => {
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'invented.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await page.getByText('invented.csv').waitFor();
};

async function firstProfile(client) {
  return (await ok(client.get('/api/profiles'))).items.find(({ photo }) => photo).id;
}

async function acceptedProfile(client) {
  const { items } = await ok(client.get('/api/interests?list=accepted'));
  return `/matrimony/view/profile?id=${items[0].profile.id}`;
}

async function filledForm(client, step) {
  const [{ id }] = (await ok(client.get('/api/session'))).profiles;
  await ok(client.patch(`/api/profiles/${id}/draft`, { answers: answers() }));
  const { photos } = await ok(client.get(`/api/profiles/${id}/draft`));
  if (photos.length === 0) await ok(client.upload(`/api/profiles/${id}/photos`, await anyPhoto()));
  return `/register-profile/${step}`;
}

async function brideForAdmin(demo) {
  return (await ok((await demo.as('bride')).get('/api/session'))).profiles[0].id;
}

/** Every screen of the demo: its name, who sees it, where it is, and what to do there first. */
export const screens = [
  ['log-in', 'guest', '/login'],
  ['account-deleted', 'guest', '/login', (page) => logIn(page, 'removed@example.org')],
  ['register', 'guest', '/register'],
  ['register-errors', 'guest', '/register', press('Register')],
  ['forgot-password', 'guest', '/forgot-password'],
  ['reset-password', 'guest', '/reset-password#none'],
  ['confirm-email', 'guest', '/confirm-email#none'],
  ['about', 'guest', '/about'],
  ['help', 'guest', '/help', (page) => page.getByText(shown('How do I search for matches?')).tap()],
  ['privacy', 'guest', '/privacy'],
  ['terms', 'guest', '/terms'],
  ['not-found', 'guest', '/no-such-page'],
  ['approval-as-guest', 'guest', (_, demo) => demo.userLink],
  ['approval-as-member', 'member', (_, demo) => demo.matrimonyLink],
  ['incoming', 'incoming', '/'],
  ...['member', 'claimed', 'rejected', 'paid', 'submitted', 'returned', 'groom', 'suspended', 'deleted'].map(
    (who) => [`home-${who}`, who, '/'],
  ),
  ['own-profile', 'suspended', '/my-profile'],
  ['pay', 'member', '/register-profile/1'],
  ['form-errors', 'paid', '/register-profile/2', press('Next')],
  ['form-2', 'returned', '/register-profile/2'],
  ...[3, 4, 5].map((step) => [`form-${step}`, 'claimed', (client) => filledForm(client, step)]),
  ['settings', 'groom', '/settings'],
  ['delete-account', 'groom', '/settings', press('Delete Account')],
  ['security', 'groom', '/settings/security'],
  [
    'two-step',
    'bride',
    '/settings/security',
    (page) => fill(page, { Password: PASSWORD }).then(() => button(page, 'Set up two-step log-in').tap()),
  ],
  ['change-password', 'groom', '/settings/password'],
  ['browse', 'groom', '/matrimony'],
  ['browse-empty', 'groom', '/matrimony?q=nobody'],
  ['shortlist', 'parent', '/matrimony/view/shortlist'],
  ['home-parent', 'parent', '/'],
  ['best-fit', 'parent', '/matrimony?sort=fit&diet=vegetarian'],
  ['filters', 'parent', '/matrimony?ageMax=30', press('Filters (1)')],
  ['preferences', 'parent', '/matrimony/preferences'],
  ['interests', 'parent', '/matrimony/interests'],
  ['accept', 'parent', '/matrimony/interests', press('Accept')],
  ['profile-accepted', 'parent', acceptedProfile],
  ['report', 'parent', acceptedProfile, press('Report')],
  ['report-by-number', 'parent', '/settings', press('Report A Family')],
  ['contact-views', 'parent', '/matrimony/contact-views'],
  ['preview', 'bride', '/my-profile/preview'],
  ['profile-options', 'parent', '/my-profile/options'],
  ['blocked', 'parent', '/settings/blocked'],
  [
    'take-over',
    'member',
    async (_, demo) => {
      const parent = await demo.as('parent');
      const [{ id }] = (await ok(parent.get('/api/session'))).profiles;
      return (await ok(parent.post(`/api/profiles/${id}/handover`))).link;
    },
  ],
  [
    'roll',
    'admin',
    '/admin/manage/roll',
    choose(
      'Name,Mobile,Email\nMeena Rao,5550007001,rao@example.org\nआशा राव,5550007001,rao@example.org\nVijay Soni,9.19877E+11,',
    ),
  ],
  [
    'invitation',
    'admin',
    '/admin/manage/user?status=notJoined&q=kanti',
    (page) => press('Invite')(page).then(() => confirm(page)),
  ],
  [
    'join',
    'guest',
    async (_, demo) => {
      const admin = await demo.as('admin');
      const { rows } = await ok(admin.get('/api/admin/accounts?status=notJoined&q=sushila'));
      return (await ok(admin.post(`/api/admin/accounts/${rows[0].id}/invitation`))).link;
    },
  ],
  [
    'statement',
    'treasurer',
    '/admin/manage/statement',
    choose(
      'Date,Narration,Debit,Credit\n01/04/2026,UPI/612345678903/NILESH PAREKH,,501.00\n02/04/2026,UPI/612345670000/S RAO,,501.00',
    ),
  ],
  [
    'statement-columns',
    'treasurer',
    '/admin/manage/statement',
    choose('Kab,Kya,Aaya\n01/04/2026,UPI/612345678903/NILESH PAREKH,501.00'),
  ],
  ['record-payment', 'treasurer', '/admin/manage/record-payment?q=rekha', press('Record')],
  ['totals', 'treasurer', '/admin/view/totals'],
  ['booklet', 'admin', '/admin/manage/booklet'],
  ['print-consent', 'bride', '/my-profile/print'],
  ['reports', 'admin', '/admin/manage/reports'],
  ['profile', 'groom', async (client) => `/matrimony/view/profile?id=${await firstProfile(client)}`],
  ['profile-withheld', 'groom', async (_, demo) => `/matrimony/view/profile?id=${await brideForAdmin(demo)}`],
  ['manage-profile', 'bride', '/matrimony/manage/profile', press('Edit Height')],
  ['home-admin', 'admin', '/'],
  ['overview', 'admin', '/admin/overview'],
  ['users', 'admin', '/admin/manage/user'],
  ['users-read-profile', 'admin', '/admin/manage/user?q=mitali', press('+ Matrimony')],
  ['users-correct', 'admin', '/admin/manage/user?q=mitali', press('Correct')],
  [
    'users-guard',
    'admin',
    '/admin/manage/user?q=paid@',
    (page) => button(rowOf(page, 'paid@'), '+ Matrimony').tap(),
  ],
  ['payments', 'admin', '/admin/manage/payments'],
  ['profiles', 'admin', '/admin/manage/matrimony'],
  ['admin-profile', 'admin', async (_, demo) => `/admin/view/profile?id=${await brideForAdmin(demo)}`],
  ['admin-edit-profile', 'admin', async (_, demo) => `/admin/manage/profile?id=${await brideForAdmin(demo)}`],
  ['approve-user', 'admin', (_, demo) => demo.userLink],
  ['approve-matrimony', 'admin', (_, demo) => demo.matrimonyLink],
  ['admins', 'admin', '/admin/manage/admin'],
  ['info', 'admin', '/admin/manage/info'],
  ['edit-terms', 'admin', '/admin/manage/terms'],
  ['logs', 'admin', '/admin/view/logs'],
  ['mail', 'admin', '/admin/manage/mail'],
].map(([name, who, path, prepare]) => ({ name, who, path, prepare }));

export async function settle(page) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(page.getByText(shown('Loading…'))).toHaveCount(0);
  await expect(page.locator('[aria-disabled=true]')).toHaveCount(0);
}

export async function openScreen({ who, path, prepare }, demo, phoneOf, options = {}) {
  const client = await demo.as(who);
  const page = await phoneOf(client, options);
  await page.goto(typeof path === 'string' ? path : await path(client, demo));
  await settle(page);
  await prepare?.(page);
  await settle(page);
  return page;
}

/** Without the toggle, which an open dialog covers. The colours change at once. */
export function setTheme(page, theme) {
  return page.evaluate((name) => {
    document.documentElement.dataset.theme = name;
    for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
  }, theme);
}
