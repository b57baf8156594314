import { Client, ok, PASSWORD } from './client.ts';
import { tokenOf } from './mailbox.ts';
import { anyPhoto } from './pictures.ts';

// Everyone in the tests is invented.

let serial = 0;

export function registration(changes = {}) {
  serial++;
  return {
    name: `Member ${serial}`,
    username: `member${serial}`,
    email: `member${serial}@example.org`,
    phone: `+91555${String(serial).padStart(7, '0')}`,
    password: PASSWORD,
    confirmPassword: PASSWORD,
    isCommunityMember: true,
    ...changes,
  };
}

export function setupForm(link, association = {}) {
  return {
    token: tokenOf(link),
    association: {
      name: 'Example Samaj',
      contactEmail: 'committee@example.org',
      contactNumber: '+915550009999',
      feePaise: 50_100,
      upiId: 'samaj@examplebank',
      ...association,
    },
    admin: registration({ name: 'Asha Admin', username: 'asha', email: 'asha@example.org' }),
  };
}

export function answers(changes = {}) {
  return {
    name: 'Kavya Joshi',
    gender: 'Female',
    location: 'Pune',
    phone: '5550001111',
    mobile: '5550001111',
    email: 'family@example.org',
    residingAddress: '12 Example Lane, Pune',
    contactAudience: 'subscribers',
    photoAudience: 'subscribers',
    managedBy: 'parent',
    birthDate: '1996-04-15',
    birthTime: '06:45',
    birthPlace: 'Nashik',
    heightInches: "5'4",
    gotra: 'Kashyap',
    bloodGroup: 'B+',
    job: 'Teacher',
    organization: 'Example Vidyalaya',
    workingAs: 'Science teacher',
    workplace: 'Kothrud',
    annualIncome: '6.5',
    business: 'Not applicable',
    fathersName: 'Ramesh Joshi',
    fathersProfession: 'Farmer',
    fathersAddress: '3 Example Peth, Nashik',
    fathersPhone: '5550002222',
    mothersName: 'Lata Joshi',
    mothersProfession: 'Nurse',
    ...changes,
  };
}

/** Each state of the entry card, as the steps that reach it from an approved member. */
const paths = {
  noClaim: [],
  paymentUnderReview: ['claim'],
  paymentRejected: ['claim', 'rejectPayment'],
  paymentApproved: ['claim', 'approvePayment'],
  submitted: ['claim', 'approvePayment', 'fill', 'submit'],
  returned: ['claim', 'approvePayment', 'fill', 'submit', 'return'],
  approved: ['claim', 'approvePayment', 'fill', 'submit', 'approve'],
  suspended: ['claim', 'approvePayment', 'fill', 'submit', 'approve', 'suspend'],
  deleted: ['claim', 'approvePayment', 'fill', 'submit', 'approve', 'delete'],
};

export async function fillForm(person, details = {}) {
  await ok(person.patch(`/api/profiles/${person.profileId}/draft`, { answers: answers(details) }));
  person.photo = await ok(person.upload(`/api/profiles/${person.profileId}/photos`, await anyPhoto()));
}

/** Sets an association up, and gives the means to bring people to any state. All of it goes through HTTP. */
export async function foundAssociation(url, setupLink, association = {}) {
  const form = setupForm(setupLink, association);
  const admin = Object.assign(new Client(url), form.admin);
  await ok(admin.post('/api/setup', form));
  admin.id = (await ok(admin.get('/api/session'))).account.id;

  const decide = (person, action, body) =>
    ok(admin.post(`/api/admin/profiles/${person.profileId}/${action}`, body));
  const steps = {
    async claim(person) {
      const { id, profileId } = await ok(
        person.post('/api/payments', { reference: String(600_000_000_000 + ++serial) }),
      );
      Object.assign(person, { paymentId: id, profileId });
    },
    approvePayment: (person) => ok(admin.post(`/api/admin/payments/${person.paymentId}/approve`)),
    rejectPayment: (person) =>
      ok(admin.post(`/api/admin/payments/${person.paymentId}/reject`, { reason: 'Not on the statement' })),
    fill: fillForm,
    submit: (person) => ok(person.post(`/api/profiles/${person.profileId}/submit`, { declaration: true })),
    approve: (person) => decide(person, 'approve'),
    return: (person) => decide(person, 'return', { reason: 'Add a clearer photo' }),
    suspend: (person) => decide(person, 'suspend', { reason: 'Wrong phone number' }),
    delete: (person) => ok(person.delete(`/api/profiles/${person.profileId}`)),
  };

  async function incoming(account = {}) {
    const fields = registration(account);
    const person = Object.assign(new Client(url), fields);
    person.id = (await ok(person.post('/api/registrations', fields))).id;
    return person;
  }

  async function member(stage = 'noClaim', details = {}, account = {}) {
    const person = await incoming(account);
    await ok(admin.post(`/api/admin/accounts/${person.id}/approve`));
    for (const step of paths[stage]) await steps[step](person, details);
    return person;
  }

  return {
    admin,
    incoming,
    member,
    guest: (headers = {}) => new Client(url, headers),
    bride: (details = {}, account = {}) => member('approved', details, account),
    groom: (details = {}, account = {}) =>
      member('approved', { name: 'Arjun Mehta', gender: 'Male', ...details }, account),
    async anotherAdmin(account = {}) {
      const person = await member('noClaim', {}, account);
      await ok(admin.post('/api/admin/admins', { login: person.username }));
      return person;
    },
    async treasurer(account = {}) {
      const person = await member('noClaim', {}, account);
      await ok(admin.post('/api/admin/admins', { login: person.username, paymentsOnly: true }));
      return person;
    },
    async withRoles(roles, account = {}) {
      const person = await member('noClaim', {}, account);
      await ok(admin.post('/api/admin/admins', { login: person.username, roles }));
      return person;
    },
    logged: async (code) => (await ok(admin.get('/api/admin/logs'))).rows.filter((row) => row.code === code),
  };
}

export async function stageOf(person) {
  return (await ok(person.get('/api/session'))).profiles[0]?.stage ?? 'noClaim';
}
