export const rows = {
  '/admin/view/logs': [{ name: 'logs', who: 'admin' }],
};
