import { ok } from '../../../../test/support/client.ts';

const gift = { isForeign: false, amountPaise: 110_000, donorName: 'Neel Rao', phone: '+915550009703' };

export const rows = {
  '/appeal': [{ name: 'appeal', who: 'guest', address: '/appeal?fund=scholarships' }],
  '/give/:step?': [{ name: 'give', who: 'guest', address: '/give?fund=scholarships' }],
  '/my-donation': [
    {
      name: 'my-donation',
      who: 'guest',
      async address(client) {
        const claim = { ...gift, reference: '688800000198', requestId: 'screens' };
        return `/my-donation#${(await ok(client.post('/api/appeals/scholarships/claims', claim))).token}`;
      },
    },
  ],
};
