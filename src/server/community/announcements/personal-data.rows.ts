import { ok } from '../../../../test/support/client.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';

export const tables = {
  announcements: { inFile: (file) => file.announcements.submitted, leftOut: 'tellingId' },
  announcementFiles: { inFile: (file) => file.announcements.files, leftOut: 'announcementId' },
  announcementVersions: { inFile: null },
};

export async function personWithRows(site) {
  await ok(site.admin.patch('/api/admin/settings', { hasAnnouncements: true }));
  const member = await site.member();
  await ok(member.upload('/api/announcement-files/picture', await anyPhoto()));
  await ok(member.post('/api/my-announcements', { title: 'Our shop', text: 'It opens on Monday' }));
  return member;
}
