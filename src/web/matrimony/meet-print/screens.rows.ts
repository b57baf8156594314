export const rows = {
  '/admin/manage/meet/print': [
    { name: 'meet-print', who: 'admin', address: '/admin/manage/meet/print?id=demo-meet' },
  ],
};
