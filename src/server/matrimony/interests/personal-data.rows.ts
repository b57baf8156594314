import { ok } from '../../../../test/support/client.ts';
import { sendInterest } from '../../../../test/support/matchmaking.ts';

export const tables = {
  interests: {
    inFile: ({ profiles: [profile] }) =>
      profile.interestsSent.map((sent) => ({ ...sent, ...profile.interestsReceived[0] })),
    leftOut: 'fromAddresses toAddresses round closedBy heldSince remindedAt statusBeforeBlock',
  },
  keptAddresses: {
    inFile: (file) => [file.profiles[0].addressesKeptFrom],
    holds: { families: 1 },
    notMerged: 'accountId',
  },
};

export async function personWithRows(site) {
  const bride = await site.bride();
  await ok(sendInterest(bride, await site.groom(), { keepAddressesBack: true }));
  await ok(sendInterest(await site.groom(), bride));
  return bride;
}
