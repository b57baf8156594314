export const rows = {
  '/admin/manage/events/replies': [
    { name: 'replies', who: 'secretary', address: '/admin/manage/events/replies?id=demo-dinner' },
  ],
  '/admin/manage/events/reminders': [
    { name: 'event reminders', who: 'secretary', address: '/admin/manage/events/reminders?id=demo-dinner' },
  ],
};
