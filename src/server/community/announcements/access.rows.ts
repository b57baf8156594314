import { everyone, members, secretariat } from '../../../../test/support/access.ts';
import { ok } from '../../../../test/support/client.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';

export const access = {
  'GET /api/announcements': [members, 200],
  'GET /api/announcements/{id}': [members, 200],
  'GET /api/announcement-files/{id}': [members, 200],
  'GET /api/public-announcements': [everyone, 200],
  'GET /api/public-announcements/{id}': [everyone, 200],
  'GET /api/public-announcement-files/{id}': [everyone, 200],
  'POST /api/announcement-files/picture': [members, 415],
  'POST /api/announcement-files/pdf': [members, 400],
  'GET /api/my-announcements': [members, 200],
  'POST /api/my-announcements': [members, 400],
  'DELETE /api/my-announcements/{id}': [members, 204],
  'GET /api/admin/announcements': [secretariat, 200],
  'GET /api/admin/announcements/{id}': [secretariat, 200],
  'GET /api/admin/announcement-funds': [secretariat, 200],
  'POST /api/admin/announcements': [secretariat, 400],
  'PUT /api/admin/announcements/{id}': [secretariat, 400],
  'POST /api/admin/announcements/{id}/publish': [secretariat, 200],
  'POST /api/admin/announcements/{id}/decline': [secretariat, 400],
  'POST /api/admin/announcements/{id}/withdraw': [secretariat, 204, { turn: 1 }],
  'DELETE /api/admin/announcements/{id}/death-offer': [secretariat, 204],
  'DELETE /api/admin/announcements/{id}': [secretariat, 204, { turn: 2 }],
};

export async function prepare({ admin }) {
  const file = await ok(admin.upload('/api/announcement-files/picture', await anyPhoto()));
  const { id } = await ok(
    admin.post('/api/admin/announcements', { title: 'Hall', fileId: file.id, isPublic: true }),
  );
  await ok(admin.patch('/api/admin/settings', { hasAnnouncements: true }));
  return {
    'announcements/{id}': id,
    'public-announcements/{id}': id,
    'announcement-files/{id}': file.id,
    'public-announcement-files/{id}': file.id,
  };
}
