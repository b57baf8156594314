import { expect, test } from 'vitest';
import { turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { ok, PASSWORD } from '../../../../test/support/client.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import {
  addChild,
  open,
  sendInterest,
  setAvailability,
  withoutMail,
} from '../../../../test/support/matchmaking.ts';
import { openSite } from '../../../../test/support/site.ts';

/** Tables that hold nothing about a person, or only copies and digests of what the file has. */
const impersonal = `association terms counters backups looseFiles jobs throttles imports booklets directory
  removedSessions bankReversals statementLayouts migrations`.split(/\s+/);

/** Keys, search keys and other bookkeeping, in whichever table. */
const BOOKKEEPING = /^(id|accountId|profileId|importId|bookletId|familyId|\w+Keys?|\w+Digests?)$/;

/** For each other table: where the file has its rows, and the columns that it leaves out or gives in another form. */
const personal = {
  accounts: [(file) => [{ ...file, ...file.account }], 'passwordHash unjoinedSince rollEmail adminAddedBy'],
  agreements: [(file) => file.agreements],
  sessions: [(file) => file.signIns, 'remembered'],
  authenticators: [(file) => [file.twoStep], 'secret lastPeriod'],
  oneTimeLinks: [(file) => file.links],
  resetRequests: [(file) => [file.resetRequest]],
  importChanges: [(file) => file.importChanges],
  sealedRecords: [(file) => file.sealedRecords, 'passwordHash'],
  payments: [(file) => file.payments],
  blocks: [(file) => file.blocks, 'blockedId'],
  reports: [(file) => file.reportsMade, 'reporterId ownerId ownerName theirNote notes'],
  logEntries: [(file) => file.log, 'actorId username code values createdAt clearedAt'],
  notices: [(file) => file.messages, 'aboutAccountId actorId values'],
  mails: [
    (file) => file.mails,
    'aboutAccountId actorId values language path attempts lastError nextAttemptAt',
  ],
  profiles: [
    (file) => file.profiles,
    `earlier changed newSince photoId name nameSounds gender birthDate job location placeBits heightInches
    educationRank incomeThousands maritalStatus diet manglik contactAudience photoAudience wantCount wantAgeMin
    wantAgeMax wantHeightMin wantHeightMax wantEducationRank wantIncomeThousands`,
  ],
  photos: [inProfiles('photos'), 'position file turns createdAt'],
  printConsents: [inProfiles('printConsent')],
  bookletEntries: [inProfiles('booklets')],
  closings: [inProfiles('closing'), 'number'],
  shortlist: [inProfiles('shortlist')],
  contactViews: [inProfiles('contactsOpenedBy')],
  keptAddresses: [inProfiles('addressesKeptFrom')],
  interests: [
    (file) => [{ ...inProfiles('interestsSent')(file)[0], ...inProfiles('interestsReceived')(file)[0] }],
    'fromAddresses toAddresses round closedBy heldSince statusBeforeBlock',
  ],
};

function inProfiles(section) {
  return (file) => file.profiles.flatMap((profile) => profile[section] ?? []);
}

async function joinedFromRoll({ admin, guest }) {
  const email = 'lata@example.org';
  for (const phone of ['5550007003', '5550007004']) {
    const roll = `Name,Phone,Email\nLata Joshi,${phone},${email}`;
    await ok(admin.upload('/api/admin/imports', roll, { field: 'file', name: 'roll.csv' }));
  }
  const [{ id }] = (await ok(admin.get('/api/admin/accounts?status=notJoined'))).rows;
  const token = tokenOf((await ok(admin.post(`/api/admin/accounts/${id}/invitation`))).link);
  const member = Object.assign(guest(), { email });
  await ok(
    member.post('/api/invitations', { token, password: PASSWORD, confirmPassword: PASSWORD, agree: true }),
  );
  return member;
}

/** Someone with a row in every personal table. */
async function busyMember(site) {
  const { admin } = site;
  const member = await joinedFromRoll(site);
  member.profileId = (await addChild(site, member)).profileId;
  const [suitor, other] = [await site.groom(), await site.groom()];
  const child = await addChild(site, member);
  await ok(member.delete(`/api/profiles/${child.profileId}`));
  await ok(member.put(`/api/shortlist/${suitor.profileId}`));
  await ok(sendInterest(member, suitor, { keepAddressesBack: true }));
  await ok(sendInterest(other, member));
  await ok(open(suitor, member));
  await ok(member.post('/api/reports', { number: 1003, reason: 'fake' }));
  await ok(member.post('/api/blocks', { profileId: other.profileId }));
  await turnOnTwoStep(member);
  await ok(site.guest().post('/api/password-resets', { email: member.email }));
  const sibling = await addChild(site, member);
  await ok(setAvailability(sibling, 'married'));
  const consent = { details: true, photo: false, contacts: false };
  await ok(member.put(`/api/profiles/${member.profileId}/print-consent`, consent));
  await ok(admin.post('/api/admin/booklets', {}));
  return member;
}

test('download my data has every table and column that holds something about a person', async () => {
  const site = await openSite(withoutMail);
  const answer = await (await busyMember(site)).post('/api/account/data');
  const file = answer.body;

  const tables = await site.services.db.introspection.getTables();
  for (const { name, columns } of tables.filter(({ name }) => !impersonal.includes(name))) {
    expect(Object.keys(personal), 'a table that the download does not know').toContain(name);
    const [rowsIn, leftOut = ''] = personal[name];
    const [row] = rowsIn(file);
    expect(row, name).toBeDefined();
    const known = [...Object.keys(row), ...leftOut.split(/\s+/)];
    const forgotten = columns.filter(
      (column) => !known.includes(column.name) && !BOOKKEEPING.test(column.name),
    );
    expect(forgotten.map((column) => `${name}.${column.name}`)).toEqual([]);
  }

  expect(file.importChanges).toMatchObject([{ before: { phone: '+915550007003' } }]);
  expect(file.messages.map(({ subject }) => subject)).toContain('Your payment is approved');
  expect(inProfiles('addressesKeptFrom')(file)).toContainEqual({ families: 1 });
  expect(answer.text).not.toMatch(/argon2|Digest|secret|#[\w-]{20}/);
});
