import { expect } from 'vitest';

export const tables = {
  notices: {
    inFile: (file) => file.messages,
    holds: { subject: expect.stringMatching(/approved/) },
    leftOut: 'aboutAccountId actorId values',
    notMerged: 'accountId aboutAccountId actorId',
  },
};

export async function personWithRows(site) {
  return site.member();
}
