export const rows = {
  '/admin/manage/events/replies': [
    { name: 'replies', who: 'admin', address: '/admin/manage/events/replies?id=demo-dinner' },
  ],
  '/admin/manage/events/reminders': [
    { name: 'event reminders', who: 'admin', address: '/admin/manage/events/reminders?id=demo-dinner' },
  ],
};
