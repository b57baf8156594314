export const rows = {
  '/admin/view/totals': [{ name: 'totals', who: 'treasurer' }],
};
