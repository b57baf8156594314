import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ok } from './support/client.ts';
import { answers, stageOf } from './support/people.ts';
import { anyPhoto } from './support/pictures.ts';
import { openSite } from './support/site.ts';

const labels = {
  noClaim: 'member',
  paymentUnderReview: 'member',
  paymentRejected: 'member',
  paymentApproved: 'paid',
  submitted: 'paid',
  returned: 'paid',
  approved: 'approved',
  suspended: 'suspended',
  deleted: 'deleted',
};
const stages = Object.keys(labels);
const everyProfileTo = (stage) => Object.fromEntries(stages.slice(1, -1).map((from) => [from, stage]));

let site;
let stop;
beforeAll(async () => {
  site = await openSite({ env: { SMTP_URL: '' }, whenDone: (close) => (stop = close) });
});
afterAll(() => stop());

const reason = { reason: 'A reason' };
const onProfile = (action, body) => (person) =>
  site.admin.post(`/api/admin/profiles/${person.profileId}/${action}`, body);

async function finish(person) {
  const path = `/api/profiles/${person.profileId}`;
  if ((await person.patch(`${path}/draft`, { answers: answers() })).status === 204)
    await person.upload(`${path}/photos`, await anyPhoto());
  return person.post(`${path}/submit`, { declaration: true });
}

// Each action, and where it leads from the states that allow it. From any other it must change nothing.
const actions = {
  claim: [
    (person) => person.post('/api/payments', { note: 'Paid today' }),
    { noClaim: 'paymentUnderReview', paymentRejected: 'paymentUnderReview' },
  ],
  'approve payment': [
    (person) => site.admin.post(`/api/admin/payments/${person.paymentId}/approve`),
    { paymentUnderReview: 'paymentApproved' },
  ],
  'reject payment': [
    (person) => site.admin.post(`/api/admin/payments/${person.paymentId}/reject`, reason),
    { paymentUnderReview: 'paymentRejected' },
  ],
  finish: [finish, { paymentApproved: 'submitted', returned: 'submitted' }],
  '+ User': [(person) => site.admin.post(`/api/admin/accounts/${person.id}/approve`), {}],
  '+ Matrimony': [onProfile('approve'), { submitted: 'approved' }],
  '- Matrimony': [
    (person) => site.admin.delete(`/api/admin/profiles/${person.profileId}?only=approved`),
    { approved: 'deleted' },
  ],
  return: [onProfile('return', reason), { submitted: 'returned' }],
  suspend: [onProfile('suspend', reason), { approved: 'suspended' }],
  unsuspend: [onProfile('unsuspend'), { suspended: 'approved' }],
  'owner deletes': [
    (person) => person.delete(`/api/profiles/${person.profileId}`),
    everyProfileTo('deleted'),
  ],
  'admin deletes': [
    (person) => site.admin.delete(`/api/admin/profiles/${person.profileId}`),
    everyProfileTo('deleted'),
  ],
  'start again with a fee': [onProfile('restart', { newFee: true }), { deleted: 'noClaim' }],
  'start again without': [onProfile('restart', { newFee: false }), { deleted: 'paymentApproved' }],
};

describe.each(stages)('from %s', (from) => {
  test('every action leads where the table says, or is refused', async () => {
    let person = await site.member(from);
    for (const [name, [act, outcomes]] of Object.entries(actions)) {
      const { status } = await act(person);
      expect(outcomes[from] ? [200, 204] : [404, 409], name).toContain(status);
      expect(await stageOf(person), name).toBe(outcomes[from] ?? from);
      if (outcomes[from]) person = await site.member(from);
    }
  });

  test(`the user table shows it under "${labels[from]}" alone, and '- User' works`, async () => {
    const person = await site.member(from);
    for (const status of ['incoming', ...new Set(Object.values(labels))]) {
      const { rows } = await ok(site.admin.get(`/api/admin/accounts?status=${status}&q=${person.email}`));
      expect(rows.map((row) => row.status)).toEqual(status === labels[from] ? [status] : []);
    }
    await ok(site.admin.delete(`/api/admin/accounts/${person.id}`));
    expect((await person.get('/api/session')).status).toBe(401);
  });
});

test('an incoming account can only be approved or refused', async () => {
  const person = await site.incoming();
  for (const [name, [act]] of Object.entries(actions)) {
    if (name !== '+ User') expect([403, 404], name).toContain((await act(person)).status);
  }
  await ok(actions['+ User'][0](person));
  expect((await ok(person.get('/api/session'))).account.status).toBe('member');

  const refused = await site.incoming();
  await ok(site.admin.delete(`/api/admin/accounts/${refused.id}`));
  expect((await actions['+ User'][0](refused)).status).toBe(404);
});

test.each([
  ['+ User', 'noClaim', { detail: 'User is already a member.' }],
  ['+ User', 'approved', { detail: 'Cannot perform action' }],
  ['+ Matrimony', 'approved', { detail: 'User is already approved.' }],
  ['+ Matrimony', 'paymentUnderReview', { detail: 'Cannot perform action!' }],
  [
    '+ Matrimony',
    'paymentApproved',
    { title: 'No document', detail: expect.stringContaining('no submitted profile') },
  ],
  ['- Matrimony', 'submitted', { detail: 'Cannot perform action!' }],
])('%s on %s says why not', async (action, stage, problem) => {
  expect((await actions[action][0](await site.member(stage))).body).toMatchObject(problem);
});

test('starting again without a new fee waives nothing for someone who never paid', async () => {
  const person = await site.member('paymentRejected');
  await ok(person.delete(`/api/profiles/${person.profileId}`));
  await ok(onProfile('restart', { newFee: false })(person));
  expect(await stageOf(person)).toBe('noClaim');
});
