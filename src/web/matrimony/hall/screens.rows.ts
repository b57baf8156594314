export const rows = {
  '/meet/hall': [{ name: 'meet-hall', who: 'parent', address: '/meet/hall?id=demo-meet&number=501' }],
};
