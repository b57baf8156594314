export const rows = {
  '/settings/news': [{ name: 'news-choices', who: 'groom' }],
  '/unsubscribe': [{ name: 'unsubscribe', who: 'guest', address: '/unsubscribe#none' }],
};
