export const rows = {
  '/events': [{ name: 'events', who: 'parent' }],
  '/event': [{ name: 'event', who: 'parent', address: '/event?id=demo-dinner' }],
  '/admin/manage/events': [{ name: 'manage-events', who: 'secretary' }],
  '/admin/manage/events/event': [
    { name: 'manage-event', who: 'secretary', address: '/admin/manage/events/event?id=demo-dinner' },
  ],
  '/admin/manage/events/edit': [
    { name: 'edit-event', who: 'secretary', address: '/admin/manage/events/edit?id=demo-dinner' },
  ],
};
