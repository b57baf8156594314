import { ok } from '../../../../test/support/client.ts';
import { claimDonation } from '../../../../test/support/donations.ts';

export const tables = {
  donations: { inFile: (file) => file.donations, holds: { idNumber: 'ABCDE1234F' } },
  funds: { inFile: null },
};

export async function personWithRows(site) {
  await ok(site.admin.patch('/api/admin/settings', { hasDonations: true }));
  const donor = await site.member();
  await claimDonation(site, donor, { idNumber: 'ABCDE1234F' });
  return donor;
}
