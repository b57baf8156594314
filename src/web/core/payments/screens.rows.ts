export const rows = {
  '/admin/manage/payments': [{ name: 'payments', who: 'admin' }],
  '/admin/view/totals': [{ name: 'totals', who: 'treasurer' }],
};
