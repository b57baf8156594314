import { expect } from 'vitest';
import { ok } from '../support/client.ts';
import { addEvent } from '../support/events.ts';
import { openGate, passOf } from '../support/gate.ts';
import { detailsOf, wholeHome } from './model.ts';

/** The routes that `inspectGate` looks at. */
export const GATE_ROUTES = /^\w+ \/api\/(gate\/|pass$|calendar\/events\/{id}\/pass$)/;

/** One household replies. A volunteer finds it by its names alone, and is shown one of them. Its pass shows none. */
export async function inspectGate({ site, model, markers, random }) {
  const replier = random.pick(model.people.filter(({ client, isDead, home }) => client && !isDead && home));
  const eventId = await addEvent(site);
  await ok(replier.client.put(`/api/calendar/events/${eventId}/reply`, { adults: 2 }));
  const gate = await openGate(site.admin, eventId);
  const living = model.housematesOf(replier).filter(({ isDead }) => !isDead);
  const names = living.map(({ name }) => name);
  const shownBy = async (request) => markers.foundIn(JSON.stringify(await ok(request)));

  const pass = await passOf(replier.client, eventId);
  const token = pass.url.split('#')[1];
  expect.soft(markers.foundIn(JSON.stringify(pass)), 'their own pass').toEqual([]);
  expect.soft(await shownBy(site.guest().post('/api/pass', { token })), 'the pass').toEqual([]);

  const oneName = [expect.toBeOneOf(names)];
  expect.soft(await shownBy(gate.admit(pass.code, 1)), 'an admission').toEqual(oneName);
  expect.soft(await shownBy(gate.send('look', { pass: token })), 'a scan').toEqual(oneName);
  expect.soft(await shownBy(gate.send('state')), 'the last admissions').toEqual(oneName);

  const finding = living.flatMap(({ name, birthName }) => [name, birthName]);
  const people = [...model.people, ...model.gone];
  const words = [people.map(({ name }) => name), living.map(detailsOf), wholeHome(replier.home)];
  for (const q of new Set(words.flat(9).filter(Boolean))) {
    const shown = markers.foundIn((await gate.send('search', { q })).text);
    expect.soft(shown, `a search for ${q}`).toEqual(finding.includes(q) ? oneName : []);
  }
}
