export const rows = {
  '/admin/manage/donations': [{ name: 'donations', who: 'treasurer' }],
  '/admin/manage/donations/fund': [
    { name: 'fund', who: 'treasurer', address: '/admin/manage/donations/fund?id=scholarships' },
  ],
  '/admin/manage/donations/marked': [
    { name: 'marked-donations', who: 'treasurer', address: '/admin/manage/donations/marked?mark=corpus' },
  ],
};
