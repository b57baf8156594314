import { turnOnTwoStep } from '../../../../test/support/authenticator.ts';
import { ok } from '../../../../test/support/client.ts';
import { createLink } from './one-time-links.ts';
import { readAccount } from './queries.ts';
import { sealRecord } from './sealed-records.ts';

export const tables = {
  accounts: {
    inFile: (file) => [{ ...file, ...file.account }],
    leftOut: 'passwordHash unjoinedSince rollEmail adminAddedBy',
    notMerged: 'id',
  },
  sessions: { inFile: (file) => file.signIns, leftOut: 'remembered', notMerged: 'accountId' },
  authenticators: { inFile: (file) => [file.twoStep], leftOut: 'secret lastPeriod', notMerged: 'accountId' },
  oneTimeLinks: { inFile: (file) => file.links, notMerged: 'accountId' },
  resetRequests: { inFile: (file) => [file.resetRequest], notMerged: 'accountId' },
  sealedRecords: { inFile: (file) => file.sealedRecords, leftOut: 'passwordHash', notMerged: 'accountId' },
  removedSessions: { inFile: null },
};

export async function personWithRows(site) {
  const member = await site.member();
  await turnOnTwoStep(member);
  await ok(site.guest().post('/api/password-resets', { email: member.email }));
  await site.services.write(async (tx) => {
    await sealRecord(
      tx,
      await readAccount(tx.db, member.id),
      { kind: 'accountDeleted', ip: null, createdAt: tx.now },
      {},
    );
    await createLink(tx, 'reset', member.id);
  });
  return member;
}
