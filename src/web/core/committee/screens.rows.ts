export const rows = {
  '/admin/manage/admin': [{ name: 'admins', who: 'admin' }],
};
