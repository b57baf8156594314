export const rows = {
  '/admin/manage/payments/refunds': [{ name: 'refunds owed', who: 'admin' }],
};
