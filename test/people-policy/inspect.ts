import { expect } from 'vitest';
import { contract } from '../../src/shared/platform/api.ts';
import { ok } from '../support/client.ts';
import { textOf } from '../support/pdf.ts';
import { printDirectory } from '../support/printed-directory.ts';
import { cardOf, detailsOf, haveSharedHome, isListed, isPrinted, wholeHome } from './model.ts';
import { routes } from './routes.ts';

async function ask({ markers }, key, { viewer, target }, expected) {
  if (!expected) return;
  const { status = 200, query, body, check } = expected;
  const [method, pattern] = key.split(' ');
  const address = `${pattern.replace(/{\w+}/, target?.id)}?${new URLSearchParams(query)}`;
  const response = await viewer.client.send(method, address, body);
  const where = `${viewer.label}, about ${target?.label}: ${method} ${address}`;
  expect.soft(markers.faultsIn(response.text, expected), where).toEqual([]);
  if (status === null) expect.soft(response.status, where).toBeLessThan(500);
  else expect.soft(response.status, where).toBe(status);
  if (check) expect.soft(() => check(response), where).not.toThrow();
}

const loggedIn = ({ people }) => people.filter(({ client, isDead }) => client && !isDead);

/** Everyone who lives or lived with them, and a stranger. */
function viewersOf({ model, random }, target) {
  const members = loggedIn(model);
  const isClose = (viewer) => viewer === target || haveSharedHome(viewer, target);
  return new Set([...members.filter(isClose), random.pick(members)]);
}

/** Every occupation that a listed person hides, and all the words of a few people, even erased ones. */
function wordsToSearch({ model, random }) {
  const hiding = model.people.filter((person) => isListed(person) && !person.consents.showsOccupation);
  const few = [1, 2, 3].map(() => random.pick([...model.people, ...model.gone]));
  return [
    hiding.map(({ occupation }) => occupation),
    few.map((person) => [detailsOf(person), person.note, person.homes.map(wholeHome)]),
  ]
    .flat(9)
    .filter(Boolean);
}

export async function inspectMembers(world) {
  const { model, random } = world;
  for (const [key, expectedOf] of Object.entries(routes)) {
    if (key.includes('{')) {
      for (const target of [...model.people, ...model.gone]) {
        const looks = [...viewersOf(world, target)].map((viewer) => ({ model, viewer, target }));
        await Promise.all(looks.map((look) => ask(world, key, look, expectedOf(look))));
      }
      continue;
    }
    // The directory is the same for all, so one member does the searching.
    const searcher = random.pick(loggedIn(model));
    for (const viewer of loggedIn(model)) {
      const look = { model, viewer, words: viewer === searcher ? wordsToSearch(world) : [] };
      for (const expected of expectedOf(look)) await ask(world, key, look, expected);
    }
  }
}

/** A guest and a registrant get nothing at all. `guarded` are the committee's routes, exports and PDFs among them. */
export async function inspectOutsiders(world, guarded) {
  const { model, random, outsiders } = world;
  const target = random.pick(model.people.filter(isListed)) ?? model.people[0];
  for (const key of [...Object.keys(routes), ...guarded].filter(
    (key) => contract[key].access !== 'account',
  )) {
    for (const viewer of outsiders) await ask(world, key, { viewer, target }, { status: viewer.refusal });
  }
  for (const viewer of loggedIn(model).filter(({ role }, at) => role || at === 0)) {
    const { permissions } = (await ok(viewer.client.get('/api/session'))).account;
    for (const key of guarded) {
      const isAllowed = permissions.includes(contract[key].permission);
      // A treasurer's routes name the person and their family, and give no other detail.
      const may = [target.name, target.phone, model.housematesOf(target).map(({ name }) => name)];
      await ask(world, key, { viewer, target }, isAllowed ? { status: null, may } : { status: 403 });
    }
  }
}

/** Whatever else a treasurer or a convenor can read, such as the log and the user table, adds only accounts' contacts. */
export async function inspectOtherRoles(world) {
  const { model, accountContacts } = world;
  const others = Object.keys(contract).filter((key) => /^GET [^{]*$/.test(key) && !(key in routes));
  for (const viewer of loggedIn(model).filter(({ role }) => role)) {
    const may = [
      accountContacts,
      model.people.map(cardOf),
      model.familyOf(viewer),
      model.namesKnownTo(viewer),
    ];
    for (const key of others) await ask(world, key, { viewer }, { status: null, may });
  }
}

/** The committee's export has its members, and nothing of anyone erased. */
/** A home's address finds those who live there now, and nobody who has left. */
export async function inspectRegisterSearch({ site, model }) {
  const namesOf = (people) => people.map(({ name }) => name).sort();
  for (const home of new Set(model.people.flatMap(({ homes }) => homes))) {
    const { rows } = await ok(site.admin.get(`/api/admin/people?show=all&q=${home.address}`));
    expect
      .soft(namesOf(rows), home.address)
      .toEqual(namesOf(model.people.filter((person) => person.home === home)));
  }
}

export async function inspectCommittee({ site, model, markers }) {
  const { text } = await site.admin.post('/api/admin/exports/members', { format: 'csv' });
  const wholeEntry = (person) => [detailsOf(person), person.note, wholeHome(person.home)];
  const shows = loggedIn(model).map(({ name }) => name);
  expect.soft(markers.faultsIn(text, { shows, may: model.people.map(wholeEntry) }), 'the export').toEqual([]);
}

function birthdayMarker(_whole, day) {
  return `"${new Date(`${day} 2000 UTC`).toISOString().slice(5, 10)}"`;
}

/** The last book must be gone, or else still show nothing that it may not. */
export async function inspectBook(world) {
  const { site, model, markers, random } = world;
  const allowed = model.people.map((person) => model.printedOf(person));
  const read = ({ bytes }) =>
    textOf(bytes)
      .replace(/Birthday:\s(\d+\s\w+)/g, birthdayMarker)
      .replace(/(\d{5}) (\d{5})/g, '$1$2');
  const earlier = world.book && (await site.admin.get(world.book));
  if (earlier?.status === 200)
    expect.soft(markers.faultsIn(read(earlier), { may: allowed }), 'the last book').toEqual([]);

  const printed = model.people.filter(isPrinted);
  expect.soft(await ok(site.admin.get('/api/admin/printed-directory-count'))).toEqual({
    people: printed.length,
    households: new Set(printed.map((person) => person.home ?? person)).size,
    onlineOnly: model.people.filter(isListed).length - printed.length,
  });
  if (printed.length === 0) return;
  world.book = await printDirectory(site.admin, { by: random.pick(['area', 'nativePlace']) });
  expect
    .soft(markers.faultsIn(read(await site.admin.get(world.book)), { shows: allowed }), 'the book')
    .toEqual([]);
}
