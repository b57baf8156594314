import { afterEach, expect, test, vi } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { answers, fillForm } from '../../../../test/support/people.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';
import { openSite } from '../../../../test/support/site.ts';

afterEach(() => vi.useRealTimers());

const check = (member, step, changes) =>
  member.patch(`/api/profiles/${member.profileId}/draft`, { answers: answers(changes), check: step });
const finish = (member, declaration = true) =>
  member.post(`/api/profiles/${member.profileId}/submit`, { declaration });

test.each([
  [
    2,
    'All basic details are required',
    'name gender phone location mobile email residingAddress contactAudience',
  ],
  [3, 'All birth details are required', 'birthDate birthTime birthPlace heightInches gotra bloodGroup'],
  [4, 'All professional details are required', 'job organization workingAs workplace annualIncome business'],
  [
    5,
    'All family details are required',
    'fathersName fathersProfession mothersName mothersProfession fathersAddress fathersPhone',
  ],
])('step %i, and Finish, need each required answer', async (step, message, fields) => {
  const site = await openSite();
  const member = await site.member('paymentApproved');
  await fillForm(member);
  for (const field of fields.split(' ')) {
    for (const { body } of [await check(member, step, { [field]: ' ' }), await finish(member)]) {
      expect(body).toMatchObject({ detail: message, errors: [{ field }] });
    }
    expect((await ok(member.get(`/api/profiles/${member.profileId}/draft`))).furthestStep).toBe(step);
  }
  await ok(check(member, step, {}));
});

test('step 2 needs a photo, and an e-mail only from an account that has one', async () => {
  const site = await openSite();
  const member = await site.member('paymentApproved');
  expect((await check(member, 2, {})).body).toMatchObject({
    detail: 'All basic details are required',
    errors: [{ field: 'photos' }],
  });
  await fillForm(member);
  await ok(site.admin.patch(`/api/admin/accounts/${member.id}`, { email: '' }));
  await ok(check(member, 2, { email: '' }));
});

test('an answer that cannot be read names its cause, and is kept', async () => {
  const site = await openSite();
  const member = await site.member('paymentUnderReview');
  const wrong = { birthDate: '1995-02-30', birthTime: '25:00', heightInches: "5'12", bloodGroup: 'C+' };
  expect((await check(member, 3, wrong)).body.errors.map(({ code }) => code)).toEqual([
    'dateInvalid',
    'timeInvalid',
    'heightInvalid',
    'choiceRequired',
  ]);
  expect((await ok(member.get(`/api/profiles/${member.profileId}/draft`))).answers).toMatchObject(wrong);
  const long = await check(member, 2, { aboutMe: 'a'.repeat(2200), location: 'Satara' });
  expect(messagesOf(long).aboutMe).toBe('Use 2,000 characters or fewer');
  expect((await ok(member.get(`/api/profiles/${member.profileId}/draft`))).answers.location).toBe('Satara');
  for (const annualIncome of ['7.5 lakh', '12 LPA', '₹ ७ लाख']) await ok(check(member, 4, { annualIncome }));
  for (const birthDate of ['94-03-07', '1894-03-07'])
    expect((await check(member, 3, { birthDate })).body.errors[0].code).toBe('dateInvalid');
  for (const annualIncome of ['7,5', '750000', '-1'])
    expect(messagesOf(await check(member, 4, { annualIncome })).annualIncome).toContain('in lakhs');
});

test("the minimum age is the gender's own, and counts in the association's time zone", async () => {
  const site = await openSite({ association: { minimumAgeMale: 21 } });
  const member = await site.member('paymentApproved');
  const error = async (changes) => (await check(member, 3, changes)).body?.errors[0].message;
  // 19:00 UTC is half past midnight on the next day in Kolkata.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2020-06-14T19:00:00Z') });
  expect(await error({ birthDate: '2002-06-15' })).toBeUndefined();
  expect(await error({ birthDate: '2002-06-16' })).toBe('You must be at least 18 years old to register');
  expect(await error({ birthDate: '2000-01-01', gender: 'Male' })).toBe(
    'You must be at least 21 years old to register',
  );
  await ok(site.admin.patch('/api/admin/settings', { timeZone: 'America/Los_Angeles' }));
  expect(await error({ birthDate: '2002-06-15' })).toContain('18');
});

test('Finish waits for the payment and the declaration, and nobody has to invent an answer', async () => {
  const site = await openSite();
  const member = await site.member('paymentUnderReview');
  const honest = {
    birthTime: 'Not known',
    gotra: 'Not known',
    bloodGroup: 'Not known',
    organization: 'Not applicable',
    fathersPhone: 'Not applicable',
    fathersMobile: 'ask at home',
  };
  await fillForm(member, { ...honest, annualIncome: '०', birthDate: '२०००-1-1', heightInches: "5'10" });
  expect((await finish(member)).body.code).toBe('paymentNotApproved');
  expect((await site.admin.get(member.photo.url)).status).toBe(404);

  await ok(site.admin.post(`/api/admin/payments/${member.paymentId}/approve`));
  expect(Object.keys(messagesOf(await finish(member, false)))).toEqual(['declaration']);
  await ok(finish(member));
  expect(await ok(site.admin.get(`/api/profiles/${member.profileId}`))).toMatchObject({
    ...honest,
    annualIncome: 0,
    birthDate: '2000-01-01',
    birthDay: 'Saturday',
    heightInches: 70,
    phone: '+915550001111',
    photos: [{ id: member.photo.id }],
  });
  expect((await site.mailbox.waitFor(site.admin.email, /A profile from/)).link).toContain(
    `/approve-matrimony/${member.profileId}*`,
  );
});

test('a returned profile opens with its answers, and is submitted again', async () => {
  const site = await openSite();
  const member = await site.member('returned');
  const path = `/api/profiles/${member.profileId}`;
  expect((await ok(member.get(`${path}/draft`))).answers).toMatchObject({
    name: 'Kavya Joshi',
    heightInches: "5'4",
  });
  await ok(member.patch(`${path}/draft`, { answers: { job: 'Principal' } }));
  await ok(finish(member));
  expect(await ok(member.get(path))).toMatchObject({
    job: 'Principal',
    heightInches: 64,
    status: 'submitted',
  });
});

test('the owner edits a profile, but only an admin its gender and birth date', async () => {
  const site = await openSite();
  const [bride, groom] = [await site.bride(), await site.groom()];
  const path = `/api/profiles/${bride.profileId}`;
  await ok(
    bride.patch(path, {
      name: 'Kavya Rao',
      heightInches: 65,
      gender: 'Female',
      status: 'suspended',
      accountId: groom.id,
    }),
  );
  expect((await ok(groom.get('/api/profiles?q=rao'))).items).toMatchObject([{ name: 'Kavya Rao' }]);
  expect(Object.keys(messagesOf(await bride.patch(path, { job: '', heightInches: 5.1 })))).toEqual([
    'heightInches',
    'job',
  ]);
  for (const change of [{ gender: 'Male' }, { birthDate: '1999-01-01' }])
    expect((await bride.patch(path, change)).body.code).toBe('fieldLocked');

  expect((await site.admin.patch(path, { birthDate: '2020-01-01' })).body.errors[0].code).toBe('tooYoung');
  expect((await ok(site.admin.patch(path, { birthDate: '1999-01-01' }))).birthDate).toBe('1999-01-01');
  expect((await site.mailbox.waitFor(bride.email, /changed your profile/)).text).toContain('Asha Admin');
  expect((await site.logged('profile.edited'))[0]).toMatchObject({
    username: 'asha',
    information: `${bride.name}'s profile was edited: Birth Date`,
  });
});

test('a submitted profile keeps at least one photo, and the same upload twice is one', async () => {
  const site = await openSite();
  const bride = await site.bride();
  const photos = `/api/profiles/${bride.profileId}/photos`;
  expect((await bride.delete(`${photos}/${bride.photo.id}`)).body).toMatchObject({
    title: 'No images!',
    detail: 'You must upload at least one image before saving your profile.',
  });
  const photo = await anyPhoto();
  expect(await ok(bride.upload(photos, photo))).toEqual(await ok(bride.upload(photos, photo)));
  await ok(bride.delete(`${photos}/${bride.photo.id}`));
  expect((await bride.get(bride.photo.url)).status).toBe(404);
});
