export const rows = {
  '/admin/manage/dues/arrears': [{ name: 'arrears', who: 'admin' }],
  '/admin/manage/dues/reminders': [{ name: 'dues reminders', who: 'admin' }],
  '/admin/manage/dues/voters': [{ name: 'voters', who: 'admin' }],
};
