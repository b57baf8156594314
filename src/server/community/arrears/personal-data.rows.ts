import { ok } from '../../../../test/support/client.ts';
import { addClass } from '../../../../test/support/dues.ts';
import { addHousehold } from '../../../../test/support/households.ts';

export const tables = {
  duesReminders: { inFile: (file) => file.duesReminders },
  voterLists: { inFile: null },
};

export async function personWithRows(site) {
  await addClass(site, { name: 'Reminded' });
  const { people } = await addHousehold(site, [
    { name: 'Usha Damle', account: true, memberClass: 'Reminded' },
  ]);
  await ok(site.admin.post('/api/admin/arrears/reminders'));
  return people[0].client;
}
