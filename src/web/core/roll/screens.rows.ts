import { confirm } from '../../../../test/browser/fixtures.ts';
import { choose, press } from '../../../../test/browser/screen-steps.ts';
import { ok } from '../../../../test/support/client.ts';

export const rows = {
  '/join': [
    {
      name: 'join',
      who: 'guest',
      address: async (_, demo) => {
        const admin = await demo.as('admin');
        const { rows } = await ok(admin.get('/api/admin/accounts?status=notJoined&q=sushila'));
        return (await ok(admin.post(`/api/admin/accounts/${rows[0].id}/invitation`))).link;
      },
    },
  ],
  '/admin/manage/roll': [
    {
      name: 'roll',
      who: 'admin',
      prepare: choose(
        'Name,Mobile,Email\nMeena Rao,5550007001,rao@example.org\nआशा राव,5550007001,rao@example.org\nVijay Soni,9.19877E+11,',
      ),
    },
  ],
  '/admin/manage/user': [
    {
      name: 'invitation',
      who: 'admin',
      address: '/admin/manage/user?status=notJoined&q=kanti',
      prepare: (page) => press('Invite')(page).then(() => confirm(page)),
    },
  ],
};
