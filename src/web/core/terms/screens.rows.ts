export const rows = {
  '/privacy': [{ name: 'privacy', who: 'guest' }],
  '/terms': [{ name: 'terms', who: 'guest' }],
  '/admin/manage/terms': [{ name: 'edit-terms', who: 'admin' }],
};
