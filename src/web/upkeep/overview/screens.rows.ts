export const rows = {
  '/admin/overview': [{ name: 'overview', who: 'admin' }],
  '/admin': [{ name: 'overview-treasurer', who: 'treasurer' }],
};
