export const rows = {
  '/admin/manage/booklet': [{ name: 'booklet', who: 'admin' }],
  '/my-profile/print': [{ name: 'print-consent', who: 'bride' }],
};
