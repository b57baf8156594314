import { onTestFinished, vi } from 'vitest';
import { ok } from './client.ts';
import { tokenOf } from './mailbox.ts';
import { fillForm } from './people.ts';

const DAY = 86_400_000;

export const withoutMail = { env: { SMTP_URL: '' } };

/** Someone who looks for one of their profiles. */
export function actingFor(person, profileId) {
  const send = (method, path, body = undefined) =>
    person.send(method, `${path}${path.includes('?') ? '&' : '?'}as=${profileId}`, body);
  return {
    profileId,
    get: (path) => send('GET', path),
    post: (path, body = undefined) => send('POST', path, body),
    put: (path, body = undefined) => send('PUT', path, body),
  };
}

/** Another approved profile on the same log-in. */
export async function addChild({ admin }, parent, details = {}) {
  const { id } = await ok(parent.post('/api/profiles'));
  const payment = await ok(parent.post(`/api/payments?as=${id}`, { note: 'Paid in cash' }));
  await ok(admin.post(`/api/admin/payments/${payment.id}/approve`));
  await fillForm(Object.assign(Object.create(parent), { profileId: id }), details);
  await ok(parent.post(`/api/profiles/${id}/submit`, { declaration: true }));
  await ok(admin.post(`/api/admin/profiles/${id}/approve`));
  return actingFor(parent, id);
}

export async function handoverToken(person, profileId) {
  return { token: tokenOf((await ok(person.post(`/api/profiles/${profileId}/handover`))).link) };
}

export const sendInterest = (from, { profileId }, rest = {}) =>
  from.post('/api/interests', { profileId, ...rest });

export const open = (viewer, { profileId }) => viewer.get(`/api/profiles/${profileId}`);

export const setAvailability = (owner, availability, rest = {}) =>
  owner.put(`/api/profiles/${owner.profileId}/availability`, { availability, ...rest });

export const itemsOf = async (person, path) => (await ok(person.get(path))).items;

export const browsed = async (person) => (await itemsOf(person, '/api/profiles')).map(({ id }) => id).sort();

export const noticesOf = async (person, pattern) =>
  (await itemsOf(person, '/api/notices')).map(({ text }) => text).filter((text) => pattern.test(text));

/** Moves the clock on, and logs these people in again. */
export async function passDays(days, ...people) {
  const now = Date.now() + days * DAY;
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['Date'], now, shouldAdvanceTime: true, advanceTimeDelta: 1 });
  onTestFinished(() => vi.useRealTimers());
  for (const person of people) await ok(person.logIn(person.email));
}
