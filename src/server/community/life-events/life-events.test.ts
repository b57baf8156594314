import { expect, test } from 'vitest';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { addHousehold, showsAll } from '../../../../test/support/households.ts';
import { openSite } from '../../../../test/support/site.ts';
import { presentHousehold } from '../../core/people/presenters.ts';
import { readPerson } from '../../core/people/queries.ts';

const about = ({ id }, act) => `/api/admin/people/${id}/${act}`;

/** The code of a refusal, or of its first field. */
async function refusalOf(request) {
  const { body } = await request;
  return body.errors?.[0].code ?? body.code;
}

async function relationsIn({ services }, id) {
  const { people } = await presentHousehold(services.db, { as: 'committee' }, id);
  return Object.fromEntries(people.map(({ name, relation }) => [name.split(' ')[0], relation]));
}

const listed = async (member, q) =>
  (await ok(member.get(`/api/directory?q=${q}`))).items.map(({ name }) => name);

test('a death takes someone out of everything but their links, and only an admin puts it back', async () => {
  const site = await openSite();
  const { admin, services } = site;
  const secretary = await site.withRoles(['secretary']);
  await ok(admin.patch('/api/admin/settings', { hasDirectory: true }));
  const home = await addHousehold(site, [
    { name: 'Vasant Damle', account: true, phone: '5550100777', birthDate: '1948', ...showsAll },
    { name: 'Usha Damle', relation: 'spouse', phone: '+915550100777' },
    { name: 'Nitin Damle', relation: 'child' },
    { name: 'Seema Damle', relation: 'childInLaw' },
    { name: 'Ira Damle', relation: 'grandchild', birthDate: '2020' },
  ]);
  const [father, mother, , , child] = home.people;
  const { email, username } = father.client;
  const logIn = (login) => site.guest().post('/api/session', { login, password: PASSWORD });
  const users = async () => (await ok(admin.get('/api/admin/overview'))).users.total;
  const [before, usersBefore] = [await relationsIn(site, home.id), await users()];

  for (const [body, code] of [
    [{}, 'newHeadRequired'],
    [{ headId: child.id }, 'personIsChild'],
    [{ headId: father.id }, 'personHasDied'],
    [{ headId: mother.id, diedOn: '1947' }, 'diedBeforeBirth'],
    [{ headId: mother.id, diedOn: '2999' }, 'dateInFuture'],
  ])
    expect(await refusalOf(secretary.post(about(father, 'death'), body))).toBe(code);

  const death = { headId: mother.id, diedOn: '२०२४' };
  const preview = await ok(secretary.post(about(father, 'death?preview=true'), death));
  expect(preview.effects.join(' ')).toMatch(/log-in closes.*Usha Damle becomes the head/);
  expect(await listed(secretary, 'vasant')).toEqual(['Vasant Damle']);
  expect(await site.logged('person.died')).toEqual([]);
  expect(await refusalOf(secretary.post(about(father, 'death?plan=older'), death))).toBe('previewOutdated');

  const { link } = await ok(admin.post(`/api/admin/accounts/${father.accountId}/reset-link`));
  await site.mailIsSent();
  // As when the mail server has put them off.
  const mails = services.db.selectFrom('mails').select('code').where('accountId', '=', father.accountId);
  await services.write((tx) =>
    tx.db
      .updateTable('mails')
      .set({ status: 'waiting', nextAttemptAt: '2999' })
      .where('accountId', '=', father.accountId)
      .execute(),
  );
  expect(await mails.execute()).not.toEqual([]);

  const record = () => ok(secretary.post(about(father, `death?plan=${preview.plan}`), death));
  expect(await record()).toEqual(preview);
  expect((await record()).effects).toEqual([]);
  expect(await site.logged('person.died')).toHaveLength(1);
  await site.mailbox.waitFor(admin.email, /death of Vasant Damle/);

  expect((await father.client.get('/api/notices')).status).toBe(401);
  for (const login of [email, username]) expect(await refusalOf(logIn(login))).toBe('accountClosed');
  await ok(site.guest().post('/api/password-resets', { email }));
  expect(await mails.execute()).toEqual([]);
  expect(await services.db.selectFrom('resetRequests').selectAll().execute()).toEqual([]);
  expect((await site.guest().post('/api/password-resets/check', { token: link.split('#')[1] })).status).toBe(
    410,
  );
  expect(await refusalOf(admin.post(`/api/admin/accounts/${father.accountId}/reset-link`))).toBe(
    'accountOfDeceased',
  );
  expect(await refusalOf(admin.post('/api/admin/admins', { login: username }))).toBe('onlyMembersAdmin');
  expect((await ok(admin.get('/api/admin/accounts?q=vasant'))).rows).toEqual([]);
  expect(await users()).toBe(usersBefore - 1);
  expect(await listed(secretary, 'vasant')).toEqual([]);
  expect(await relationsIn(site, home.id)).toEqual({ ...before, Usha: 'head', Vasant: 'spouse' });
  expect((await ok(admin.get(about(mother, 'relatives')))).items).toMatchObject([
    { name: 'Vasant Damle', kind: 'spouse', isDeceased: true },
  ]);

  // Her son is linked to his father alone, and his baby is still her grandchild.
  for (const [name, { id }] of [
    ['Om', home.people[2]],
    ['Tara', home.people[3]],
  ]) {
    const baby = { id: name, name, birthDate: '2024', parentIds: [id], guardianId: id };
    await ok(secretary.post(`/api/admin/households/${home.id}/births`, baby));
  }
  const babies = { Om: 'grandchild', Tara: 'grandchild' };
  expect(await relationsIn(site, home.id)).toMatchObject(babies);

  // The widow joins with the phone that they shared.
  const invitation = await ok(secretary.post(`/api/admin/people/${mother.id}/invitation`, {}));
  const joining = { password: PASSWORD, confirmPassword: PASSWORD, agree: true };
  await ok(site.guest().post('/api/invitations', { token: invitation.link.split('#')[1], ...joining }));
  expect((await ok(logIn('5550100777'))).account.name).toBe('Usha Damle');

  // Neither an edit nor a roll that still lists him brings him back.
  await ok(
    secretary.patch(`/api/admin/people/${father.id}`, { name: 'Vasant Damle', occupation: 'Teacher' }),
  );
  const roll = Buffer.from(`Name,Mobile,Email,Joined\nVasant Damle,5550100777,${email},2001-02-03`);
  await ok(admin.upload('/api/admin/imports', roll, { field: 'file', name: 'roll.csv' }));
  expect((await ok(admin.get('/api/admin/accounts?q=vasant'))).rows).toEqual([]);
  expect(await readPerson(services.db, father.id)).toMatchObject({ diedOn: '2024', occupation: 'Teacher' });

  expect((await secretary.post(about(father, 'death/undo'))).status).toBe(403);
  await ok(admin.post(about(father, 'death/undo')));
  expect((await ok(admin.post(about(father, 'death/undo')))).effects).toEqual([]);
  expect(await relationsIn(site, home.id)).toEqual({ ...before, ...babies });
  expect(await listed(secretary, 'vasant')).toEqual(['Vasant Damle']);
  await ok(logIn(email));

  // An undo leaves a head whom the committee has chosen since.
  await ok(admin.post(about(father, 'death'), { headId: mother.id }));
  await ok(admin.post(`/api/admin/households/${home.id}/head`, { headId: home.people[2].id }));
  await ok(admin.post(about(father, 'death/undo')));
  expect(await relationsIn(site, home.id)).toMatchObject({ Nitin: 'head', Vasant: 'parent', Usha: 'parent' });

  // Someone who never joined leaves the invitations and slips.
  const son = home.people[2];
  const { accountId } = await ok(admin.post(`/api/admin/people/${son.id}/invitation`, {}));
  await ok(admin.post(about(son, 'death'), { headId: father.id }));
  expect((await ok(admin.get('/api/admin/roll'))).notJoined).toBe(0);
  expect(await refusalOf(admin.post(`/api/admin/accounts/${accountId}/invitation`))).toBe(
    'accountOfDeceased',
  );
  expect(await refusalOf(admin.post('/api/admin/invitations/slips', {}))).toBe('everyoneJoined');

  const office = await addHousehold(site, [{ account: admin }, { account: secretary }]);
  const [ofAdmin, ofSecretary] = office.people;
  expect(await refusalOf(secretary.post(about(ofAdmin, 'death'), {}))).toBe('committeeAccount');
  expect(await refusalOf(admin.post(about(ofAdmin, 'death'), {}))).toBe('lastAdmin');
  const committee = async () => (await ok(admin.get('/api/admin/admins'))).rows.map(({ roles }) => roles);
  await ok(admin.post(about(ofSecretary, 'death'), {}));
  expect(await committee()).toEqual([['admin']]);
  await ok(admin.post(about(ofSecretary, 'death/undo')));
  expect(await committee()).toEqual([['admin'], ['secretary']]);
});

test('a marriage or a move takes only those named, and loses nothing of where they came from', async () => {
  const site = await openSite();
  const { admin, services } = site;
  await ok(admin.patch('/api/admin/settings', { hasDirectory: true }));
  const natal = await addHousehold(
    site,
    [
      { name: 'Mohan Kale', account: true, birthDate: '1960' },
      { name: 'Priya Kale', relation: 'child', account: true, birthDate: '1996', ...showsAll },
      { name: 'Ajay Kale', relation: 'child', birthDate: '1990' },
      { name: 'Lata Kale', relation: 'childInLaw', spouse: 'Ajay Kale', birthDate: '1992' },
    ],
    { address: '4, Old Lane', gotra: 'Atri', nativePlace: 'Wai' },
  );
  const marital = await addHousehold(site, [{ name: 'Rahul Sane' }], {
    address: '9, New Road',
    gotra: 'Garg',
  });
  const [father, bride, son, sonsWife] = natal.people;
  const [groom] = marital.people;
  const read = ({ id }) => readPerson(services.db, id);

  for (const [spouse, code] of [
    [father, 'cannotBeSpouse'],
    [bride, 'cannotBeSpouse'],
    [sonsWife, 'hasLivingSpouse'],
  ])
    expect(await refusalOf(admin.post(about(bride, 'marriage'), { spouseId: spouse.id, to: 'same' }))).toBe(
      code,
    );
  const marry = () =>
    ok(admin.post(about(bride, 'marriage'), { spouseId: groom.id, to: 'spouse', name: 'Priya Sane' }));
  expect((await marry()).effects.join(' ')).toContain('hides the address of Priya Sane');
  expect((await marry()).effects).toEqual([]);

  expect(await read(bride)).toMatchObject({ birthName: 'Priya Kale', birthGotra: 'Atri', showsAddress: 0 });
  expect((await ok(bride.client.get('/api/session'))).account.name).toBe('Priya Sane');
  for (const q of ['priya kale', 'priya sane'])
    expect(await listed(father.client, q)).toEqual(['Priya Sane']);
  expect((await ok(admin.get(about(bride, 'relatives')))).items).toMatchObject([
    { name: 'Mohan Kale', kind: 'parent', householdNumber: natal.number },
    { name: 'Rahul Sane', kind: 'spouse' },
  ]);
  expect(await relationsIn(site, marital.id)).toEqual({ Rahul: 'head', Priya: 'spouse' });
  expect(Object.keys(await relationsIn(site, natal.id))).toEqual(['Mohan', 'Ajay', 'Lata']);
  expect((await bride.client.get('/api/family')).text).toContain('New Road');
  for (const path of ['/api/family', '/api/directory?q=priya'])
    expect(JSON.stringify(await ok(father.client.get(path)))).not.toContain('New Road');

  const births = `/api/admin/households/${natal.id}/births`;
  const baby = {
    id: 'ira',
    name: 'Ira Kale',
    birthDate: '2024',
    parentIds: [son.id, sonsWife.id],
    guardianId: son.id,
  };
  expect(await refusalOf(admin.post(births, { ...baby, guardianId: father.id }))).toBe('consentOfParent');
  expect(await refusalOf(admin.post(births, { ...baby, birthDate: '1999' }))).toBe('birthOfAdult');
  for (const _ of [1, 2]) await ok(admin.post(births, baby));
  expect(await site.logged('person.born')).toHaveLength(1);
  expect(await read(baby)).toMatchObject({ guardianId: son.id, birthGotra: 'Atri', isListed: 0 });
  expect((await relationsIn(site, natal.id)).Ira).toBe('grandchild');

  const link = (person, kind, { id }, remove = false) =>
    admin.post(about(person, 'links'), { kind, relativeId: id, remove });
  expect(await refusalOf(link(father, 'parent', baby))).toBe('ownAncestor');
  expect(await refusalOf(link(father, 'child', baby))).toBe('twoParentsAtMost');
  expect(await refusalOf(link(father, 'spouse', son))).toBe('alreadyLinked');
  await ok(link(son, 'parent', father, true));
  expect((await relationsIn(site, natal.id)).Ajay).toBeNull();
  await ok(link(father, 'child', son));

  const move = (people, rest) =>
    admin.post('/api/admin/moves', { personIds: people.map(({ id }) => id), ...rest });
  expect(await refusalOf(move([baby], { to: 'new' }))).toBe('newFamilyNeedsAdult');
  expect(await refusalOf(move([father, son, sonsWife], { to: 'new' }))).toBe('childWithNoAdult');

  const previewOf = async (people, rest) => {
    const body = { personIds: people.map(({ id }) => id), to: 'new', ...rest };
    return (await ok(admin.post('/api/admin/moves?preview=true', body))).effects.join(' ');
  };
  const apart = 'no longer in the same family as a parent: Ira Kale.';
  expect(await previewOf([son, sonsWife])).toContain(apart);
  expect(await previewOf([baby], { to: 'existing', withId: groom.id })).toContain(apart);
  for (const people of [[son], [son, sonsWife, baby]])
    expect(await previewOf(people)).not.toContain('Under 18');
  expect(await previewOf([father])).toMatch(
    new RegExp(
      `Mohan Kale becomes the head of the new family.*Ajay Kale becomes the head of family ${natal.number}`,
    ),
  );

  // What the father answered for her, and a link that he may hold, end with the move.
  await services.write((tx) =>
    tx.db
      .updateTable('people')
      .set({ ...showsAll, vouchedById: father.id })
      .where('id', '=', sonsWife.id)
      .execute(),
  );
  const invitation = await ok(admin.post(`/api/admin/people/${son.id}/invitation`, {}));
  const split = { to: 'new', newHouseholdId: 'branch', headId: sonsWife.id, address: '2, Hill View' };
  for (const _ of [1, 2]) await ok(move([son, sonsWife, baby], split));
  expect(await relationsIn(site, 'branch')).toEqual({ Lata: 'head', Ajay: 'spouse', Ira: 'child' });
  expect(await relationsIn(site, natal.id)).toEqual({ Mohan: 'head' });
  expect(await presentHousehold(services.db, { as: 'committee' }, 'branch')).toMatchObject({
    address: '2, Hill View',
    nativePlace: 'Wai',
    gotra: 'Atri',
  });
  expect(await listed(father.client, 'lata')).toEqual([]);
  expect(
    (await site.guest().post('/api/invitations/check', { token: invitation.link.split('#')[1] })).status,
  ).toBe(410);

  // Someone who marries out has no household, and can be put in one again.
  await ok(admin.patch('/api/admin/settings', { hasDirectory: false }));
  await ok(admin.post(about(father, 'marriage'), { to: 'outside' }));
  const moveMailOf = async ({ client }) => (await site.mailbox.waitFor(client.email, /has moved/)).text;
  expect(await moveMailOf(bride)).toContain('The directory will not show your address');
  expect(await moveMailOf(father)).not.toContain('directory');
  expect((await read(father)).householdId).toBeNull();
  await ok(move([father], { to: 'existing', withId: son.id }));
  expect((await relationsIn(site, 'branch')).Mohan).toBe('parentInLaw');
});
