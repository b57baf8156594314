export const rows = {
  '/admin/manage/mail': [{ name: 'mail', who: 'admin' }],
};
