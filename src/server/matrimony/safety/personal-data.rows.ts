import { ok } from '../../../../test/support/client.ts';
import { open } from '../../../../test/support/matchmaking.ts';

export const tables = {
  blocks: { inFile: (file) => file.blocks, leftOut: 'blockedId', notMerged: 'accountId blockedId' },
  reports: {
    inFile: (file) => file.reportsMade,
    leftOut: 'reporterId ownerId ownerName theirNote notes',
    notMerged: 'reporterId ownerId',
  },
};

export async function personWithRows(site) {
  const [bride, groom] = [await site.bride(), await site.groom()];
  const { number } = await ok(open(bride, groom));
  await ok(bride.post('/api/reports', { number, reason: 'fake' }));
  await ok(bride.post('/api/blocks', { profileId: groom.profileId }));
  return bride;
}
