import { afterAll, beforeAll, expect, test } from 'vitest';
import { contract } from '../src/shared/platform/api.ts';
import { fileForm, ok } from './support/client.ts';
import { anyPhoto } from './support/pictures.ts';
import { openSite } from './support/site.ts';

// Who gets past each route's guard. `owner` has the profile, photo and account that the addresses name;
// `match` may see that profile; `peer` has an approved profile of the same gender.
const roles = ['guest', 'incoming', 'member', 'treasurer', 'suspended', 'peer', 'match', 'owner', 'admin'];
const everyone = roles;
const signedIn = roles.slice(1);
const members = roles.slice(2);
const subscribers = ['peer', 'match', 'owner'];
const pair = ['match', 'owner'];
const admin = ['admin'];
const books = ['treasurer', 'admin'];

/** A refused body spares the test a process for each export. */
const noFormat = { format: 'none' };
/** A body that names the owner's profile, once there is one. */
const ofOwner = { reason: 'fake', profileId: '', number: 0 };

// Each row: who is let in, and the status that they get from a request which changes nothing that matters.
const table = {
  'GET /api/health': [everyone, 200],
  'GET /api/openapi.json': [everyone, 200],
  'GET /api/events': [signedIn, 200],
  'POST /api/setup/check': [everyone, 400],
  'POST /api/setup/qr': [everyone, 400],
  'POST /api/setup': [everyone, 400],
  'GET /api/association': [everyone, 200],
  'GET /api/association/logo': [everyone, 200],
  'GET /api/association/icon/{size}': [everyone, 404],
  'GET /api/manifest.webmanifest': [everyone, 200],
  'GET /api/service-worker.js': [everyone, 200],
  'PUT /api/account/language': [signedIn, 400],
  'GET /api/terms': [everyone, 200],
  'POST /api/terms/agreement': [signedIn, 400],
  'POST /api/registrations': [everyone, 400],
  'POST /api/session': [everyone, 400],
  'GET /api/session': [signedIn, 200],
  'GET /api/session/removal': [everyone, 200],
  'POST /api/password-resets/check': [everyone, 400],
  'POST /api/password-resets': [everyone, 400],
  'PUT /api/password-resets': [everyone, 400],
  'POST /api/email-confirmations': [signedIn, 204],
  'PUT /api/email-confirmations': [everyone, 400],
  'PUT /api/account/password': [members, 400],
  'POST /api/account/deletion': [signedIn, 400],
  'POST /api/account/data': [signedIn, 200],
  'GET /api/account/security': [members, 200],
  'DELETE /api/account/other-sign-ins': [members, 204],
  'POST /api/account/two-step': [members, 400],
  'PUT /api/account/two-step': [members, 400],
  'POST /api/account/two-step/removal': [members, 400],
  'POST /api/account/two-step/recovery-codes': [members, 400],
  'GET /api/notices': [signedIn, 200],
  'DELETE /api/notices/{id}': [signedIn, 204],
  'GET /api/fee': [members, 200],
  'GET /api/fee/qr': [members, 200],
  'POST /api/payments': [members, 400, { reference: 'x' }],
  'GET /api/payments': [members, 200],
  'GET /api/payments/{id}/receipt.pdf': [['owner', ...books], 200],
  'POST /api/invitations/check': [everyone, 400],
  'POST /api/invitations': [everyone, 400],
  'GET /api/profiles/{id}/biodata.pdf': [['match', 'owner', 'admin'], 200],
  'GET /api/profiles/{id}/print-consent': [['owner'], 200],
  'PUT /api/profiles/{id}/print-consent': [['owner'], 200, { details: false, photo: false, contacts: false }],
  'GET /api/profiles': [subscribers, 200],
  'GET /api/shortlist': [subscribers, 200],
  'PUT /api/shortlist/{profileId}': [['match'], 204],
  'DELETE /api/shortlist/{profileId}': [subscribers, 204],
  'GET /api/profiles/{id}': [['match', 'owner', 'admin'], 200],
  'PATCH /api/profiles/{id}': [['owner', 'admin'], 200],
  'GET /api/photos/{id}/{size}': [['match', 'owner', 'admin'], 200],
  'POST /api/profiles/{id}/photos': [['owner', 'admin'], 415],
  'POST /api/profiles/{id}/photos/pending': [['owner', 'admin'], 415],
  'PATCH /api/profiles/{id}/photos/{photoId}': [['owner', 'admin'], 204],
  'DELETE /api/profiles/{id}/photos/{photoId}': [['owner', 'admin'], 409],
  'GET /api/profiles/{id}/draft': [['owner'], 409],
  'PATCH /api/profiles/{id}/draft': [['owner'], 409, { answers: {} }],
  'POST /api/profiles/{id}/submit': [['owner'], 409],
  'GET /api/profile-count': [subscribers, 200],
  'GET /api/age-bands': [members, 200],
  'GET /api/contact-views': [subscribers, 200],
  'GET /api/gotras': [members, 200],
  'GET /api/places': [subscribers, 200],
  'GET /api/preferences': [subscribers, 200],
  'PUT /api/preferences': [subscribers, 204],
  'GET /api/profiles/{id}/match': [['match'], 200],
  'GET /api/shortlist/{profileId}/note': [['match'], 409],
  'PUT /api/shortlist/{profileId}/note': [['match'], 409, { note: '' }],
  'GET /api/interests': [subscribers, 200],
  'GET /api/interests/counts': [subscribers, 200],
  'GET /api/profiles/{id}/interest': [['match'], 200],
  'POST /api/interests': [['match'], 200, ofOwner],
  'POST /api/interests/{id}/accept': [pair, 409],
  'POST /api/interests/{id}/decline': [pair, 409],
  'POST /api/interests/{id}/end': [pair, 409],
  'POST /api/interests/{id}/withdraw': [pair, { match: 204, owner: 409 }],
  'PUT /api/interests/{id}/sharing': [pair, 204],
  'GET /api/blocks': [members, 200],
  'DELETE /api/blocks/{id}': [members, 204],
  'POST /api/reports': [members, 204, ofOwner],
  'GET /api/dealings': [members, 200],
  'PUT /api/profiles/{id}/availability': [['owner'], 204, { availability: 'open' }],
  'POST /api/profiles/{id}/handover': [['owner', 'admin'], 200],
  'DELETE /api/profiles/{id}/handover': [['owner', 'admin'], 204],
  'POST /api/handovers/check': [members, 400],
  'POST /api/handovers': [members, 400],
  'GET /api/admin/overview': [admin, 200],
  'GET /api/admin/settings': [admin, 200],
  'PATCH /api/admin/settings': [admin, 204],
  'PUT /api/admin/settings/qr': [admin, 415],
  'DELETE /api/admin/settings/qr': [admin, 204],
  'PUT /api/admin/settings/logo': [admin, 415],
  'DELETE /api/admin/settings/logo': [admin, 204],
  'POST /api/admin/terms': [admin, 400],
  'GET /api/admin/accounts': [admin, 200],
  'GET /api/admin/accounts/{id}': [admin, 200],
  'PATCH /api/admin/accounts/{id}': [admin, 200],
  'POST /api/admin/accounts/{id}/approve': [admin, 409],
  'POST /api/admin/accounts/{id}/reset-link': [admin, 200],
  'GET /api/admin/reset-requests': [admin, 200],
  'DELETE /api/admin/reset-requests/{id}': [admin, 204],
  'DELETE /api/admin/accounts/{id}/two-step': [admin, 409],
  'POST /api/admin/approvals': [admin, 400],
  'GET /api/admin/admins': [admin, 200],
  'POST /api/admin/admins': [admin, 400],
  'DELETE /api/admin/admins/{id}': [admin, 409],
  'PATCH /api/admin/admins/{id}': [admin, 400],
  'GET /api/admin/payments': [books, 200],
  'POST /api/admin/payments': [books, 400],
  'GET /api/admin/payers': [books, 200],
  'GET /api/admin/payment-totals': [books, 200],
  'POST /api/admin/payments/{id}/approve': [books, 409],
  'POST /api/admin/payments/{id}/reject': [books, 400],
  'POST /api/admin/payments/{id}/refund': [books, 400],
  'POST /api/admin/payments/{id}/cancel': [books, 400],
  'PUT /api/admin/payments/{id}/credit': [books, 400],
  'POST /api/admin/payment-approvals': [books, 400],
  'POST /api/admin/statements': [books, 400],
  'POST /api/admin/statement-headings': [books, 400],
  'PUT /api/admin/statement-layout': [books, 400],
  'GET /api/admin/roll': [admin, 200],
  'POST /api/admin/imports/preview': [admin, 400],
  'POST /api/admin/imports': [admin, 400],
  'POST /api/admin/imports/{id}/undo': [admin, 404],
  'POST /api/admin/enrolments': [admin, 400],
  'POST /api/admin/accounts/{id}/invitation': [admin, 409],
  'POST /api/admin/invitations/mail': [admin, 200],
  'POST /api/admin/invitations/slips': [admin, 409],
  'POST /api/admin/exports/members': [admin, 400, noFormat],
  'POST /api/admin/exports/profiles': [admin, 400, noFormat],
  'POST /api/admin/exports/payments': [books, 400, noFormat],
  'GET /api/admin/booklet-count': [admin, 200],
  'GET /api/admin/booklets': [admin, 200],
  'POST /api/admin/booklets': [admin, 409],
  'GET /api/admin/booklets/{id}/booklet.pdf': [admin, 404],
  'DELETE /api/admin/booklets/{id}': [admin, 404],
  'GET /api/admin/profiles': [admin, 200],
  'GET /api/admin/profiles/{id}': [admin, 200],
  'POST /api/admin/profiles/{id}/approve': [admin, 409],
  'POST /api/admin/profiles/{id}/return': [admin, 400],
  'POST /api/admin/profiles/{id}/suspend': [admin, 400],
  'POST /api/admin/profiles/{id}/unsuspend': [admin, 409],
  'POST /api/admin/profiles/{id}/restart': [admin, 409],
  'PUT /api/admin/profiles/{id}/checks': [admin, 400],
  'GET /api/admin/reports': [admin, 200],
  'POST /api/admin/reports/{id}/close': [admin, 400],
  'POST /api/admin/backups': [admin, 400],
  'GET /api/admin/backups/{token}': [admin, 410],
  'GET /api/admin/logs': [admin, 200],
  'POST /api/admin/logs/clear': [admin, 204],
  'GET /api/admin/mails': [admin, 200],
  'POST /api/admin/mails/{id}/retry': [admin, 409],
  'POST /api/admin/test-mail': [admin, 204],
  // These use their subject up, so they come last.
  'POST /api/profiles': [members, 200],
  'POST /api/blocks': [['match'], 204, ofOwner],
  'POST /api/admin/reports/{id}/suspend': [admin, 200],
  'DELETE /api/profiles/{id}': [['owner'], 204],
  'DELETE /api/admin/profiles/{id}': [admin, 409],
  'DELETE /api/admin/accounts/{id}': [admin, 200],
  'DELETE /api/session': [everyone, 204],
};

let site;
let people;
let stop;
let interest;
let report;

beforeAll(async () => {
  site = await openSite({ whenDone: (close) => (stop = close) });
  people = {
    guest: site.guest(),
    incoming: await site.incoming(),
    member: await site.member(),
    treasurer: await site.treasurer(),
    suspended: await site.member('suspended', { gender: 'Male' }),
    peer: await site.bride(),
    match: await site.groom(),
    owner: await site.bride(),
    admin: site.admin,
  };
  await ok(
    site.admin.upload('/api/admin/settings/logo', await anyPhoto(), { method: 'PUT', field: 'image' }),
  );
  ofOwner.profileId = people.owner.profileId;
  ofOwner.number = (await ok(people.owner.get(`/api/profiles/${ofOwner.profileId}`))).number;
  interest = await ok(people.match.post('/api/interests', ofOwner));
  await ok(people.match.post(`/api/interests/${interest.id}/withdraw`));
  await ok(people.match.post('/api/reports', ofOwner));
  [report] = (await ok(site.admin.get('/api/admin/reports'))).rows;
});
afterAll(() => stop());

function addressOf(path) {
  const { id, profileId, paymentId, photo } = people.owner;
  return path
    .replace(/photos\/\{\w+\}/, `photos/${photo.id}`)
    .replace(/(profiles|shortlist)\/\{\w+\}/, `$1/${profileId}`)
    .replace('payments/{id}', `payments/${paymentId}`)
    .replace('interests/{id}', `interests/${interest.id}`)
    .replace('reports/{id}', `reports/${report.id}`)
    .replace('{size}', 'full')
    .replace(/\{\w+\}/, id);
}

test('the table, the contract, the server and OpenAPI name the same routes', async () => {
  const { paths } = await ok(people.guest.get('/api/openapi.json'));
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(table).sort()).toEqual(Object.keys(contract).sort());
  expect(documented.sort()).toEqual(Object.keys(contract).sort());

  const served = [...site.server.app.printRoutes().matchAll(/\(([A-Z, ]+)\)/g)].flatMap((match) =>
    match[1].split(', '),
  );
  // The one route outside the contract serves the browser's scripts.
  expect(served.filter((method) => method !== 'HEAD')).toHaveLength(Object.keys(contract).length + 1);
});

test('the routes that only admins may call are those under /api/admin/', () => {
  for (const [key, { access }] of Object.entries(contract))
    expect(access === 'admin', key).toBe(key.includes(' /api/admin/'));
});

test('a change from another site is refused on every route, even for an admin', async () => {
  for (const [method, path] of Object.keys(table).map((key) => key.split(' '))) {
    if (method === 'GET') continue;
    for (const headers of [
      { origin: 'https://other.example' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site' },
    ]) {
      expect((await site.admin.send(method, addressOf(path), {}, headers)).body.code, path).toBe('crossSite');
    }
  }
  expect((await site.admin.send('PATCH', '/api/admin/settings', {}, { origin: site.url })).status).toBe(204);
});

test.each(Object.entries(table))('%s', async (key, [allowed, status, given = {}]) => {
  const [method, path] = key.split(' ');
  const { upload, body } = contract[key];
  // A table would be read in a process of its own, so none is sent.
  const form = () => fileForm(upload === 'file' ? 'other' : upload, 'no picture');
  const call = (role) => people[role].send(method, addressOf(path), upload ? form() : body && given);

  for (const role of roles.filter((role) => !allowed.includes(role))) {
    const refusal = await call(role);
    expect(role === 'guest' ? [401] : [403, 404], role).toContain(refusal.status);
    expect(refusal.headers.get('content-type')).toContain('application/problem+json');
  }
  for (const role of allowed) {
    const answer = await call(role);
    expect(answer.status, role).toBe(status[role] ?? status);
    if (role === 'treasurer') expect(answer.text).not.toMatch(/Kavya|Arjun|Nashik/);
  }
});
