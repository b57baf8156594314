export const rows = {
  '/': [
    { name: 'incoming', who: 'incoming' },
    { name: 'home-member', who: 'member' },
    { name: 'home-admin', who: 'admin' },
  ],
  '*': [{ name: 'not-found', who: 'guest', address: '/no-such-page' }],
};
