import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { addHousehold } from '../../../../test/support/households.ts';
import { openSite } from '../../../../test/support/site.ts';
import { erasePerson } from '../../core/people/commands.ts';

const candidates = (owner) => ok(owner.get(`/api/profiles/${owner.profileId}/candidates`));
const choose = (owner, personId) => owner.put(`/api/profiles/${owner.profileId}/candidate`, { personId });
const linkOf = async (owner) => (await ok(owner.post('/api/account/data'))).profiles[0].personId;

test("a profile is offered its owner's living, single adults and what is known of them, and tells no relative", async () => {
  const site = await openSite();
  const mother = await site.member('paymentApproved', {}, { name: 'Lata Joshi' });
  const brother = await site.member('paymentApproved', {}, { name: 'Amit Joshi' });
  expect(await candidates(mother)).toEqual({ personId: null, people: [] });

  const ofBoth = { relation: 'child', parents: ['Ramesh Joshi'] };
  const { people } = await addHousehold(
    site,
    [
      { account: mother, gender: 'Female', birthDate: '1965', occupation: 'Nurse', birthGotra: 'Atri' },
      {
        name: 'Ramesh Joshi',
        relation: 'spouse',
        gender: 'Male',
        phone: '+915550002222',
        deathRecordedAt: '2024-01-01T00:00:00.000Z',
      },
      {
        ...ofBoth,
        name: 'Kavya Joshi',
        gender: 'Female',
        birthDate: '1996-04-15',
        occupation: 'Teacher',
        phone: '+915550003333',
      },
      { ...ofBoth, name: 'Om Joshi', birthDate: String(new Date().getFullYear() - 10) },
      { relation: 'child', account: brother, birthDate: '1992' },
      { ...ofBoth, name: 'Nitin Joshi', birthDate: '1988' },
      { name: 'Rupa Joshi', spouse: 'Nitin Joshi', birthDate: '1989' },
    ],
    { address: '3 Example Peth', area: 'Kothrud', city: 'Pune', nativePlace: 'Wai', gotra: 'Kashyap' },
  );
  const [, father, kavya, child] = people;
  const [stranger] = (await addHousehold(site, [{ name: 'Kavya Joshi' }])).people;
  const offered = (await candidates(mother)).people;
  expect(offered.map(({ name, answers }) => `${name} ${answers.managedBy}`)).toEqual([
    'Kavya Joshi parent',
    'Amit Joshi parent',
    'Lata Joshi self',
  ]);
  expect(offered[0].answers).toEqual({
    ...{
      name: 'Kavya Joshi',
      gender: 'Female',
      birthDate: '1996-04-15',
      job: 'Teacher',
      managedBy: 'parent',
    },
    ...{
      location: 'Pune',
      residingAddress: '3 Example Peth, Kothrud, Pune',
      gotra: 'Kashyap',
      nativePlace: 'Wai',
    },
    ...{
      fathersName: 'Ramesh Joshi',
      mothersName: 'Lata Joshi',
      mothersProfession: 'Nurse',
      mothersGotra: 'Atri',
    },
  });
  // He is linked only to the head, as a roll leaves him.
  expect(offered[1].answers).toMatchObject({ fathersName: 'Ramesh Joshi', mothersName: 'Lata Joshi' });
  for (const { id } of [father, child, stranger])
    expect((await choose(mother, id)).body.code).toBe('candidateGone');

  const preview = () =>
    ok(site.admin.get(`/api/admin/duplicates/preview?keep=${stranger.id}&drop=${kavya.id}`));
  const seenByOthers = async () => [
    await candidates(brother),
    await preview(),
    await ok(site.admin.get('/api/admin/logs')),
  ];
  const before = await seenByOthers();
  await ok(choose(mother, kavya.id));
  expect((await candidates(mother)).personId).toBe(kavya.id);
  expect(await seenByOthers()).toEqual(before);
  await ok(choose(brother, kavya.id));
  await ok(choose(brother, null));
  expect([await linkOf(mother), await linkOf(brother)]).toEqual([kavya.id, null]);

  await ok(site.admin.post('/api/admin/duplicates/merge', { keep: stranger.id, drop: kavya.id }));
  expect(await linkOf(mother)).toBe(stranger.id);
  await site.services.write((tx) => erasePerson(tx, site.admin, stranger));
  expect(await linkOf(mother)).toBeNull();
});

test('listing a number warns only the account whose own profile withholds it', async () => {
  const site = await openSite({ association: { hasDirectory: true } });
  const list = (member) => member.put('/api/people/me/listing', { isListed: true, showsPhone: true });
  const [phone, otherPhone] = ['5550007001', '5550007002'];
  const withholding = await site.bride({ contactAudience: 'accepted', fathersPhone: phone }, { phone });
  const open = await site.bride({ mobile: otherPhone }, { phone: otherPhone });
  expect((await list(withholding)).body.code).toBe('phoneWithheldOnProfile');
  await ok(list(open));
  await ok(list(await site.member('noClaim', {}, { phone })));
});
