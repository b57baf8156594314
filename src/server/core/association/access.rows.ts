import { admin, everyone } from '../../../../test/support/access.ts';
import { ok } from '../../../../test/support/client.ts';
import { anyPhoto } from '../../../../test/support/pictures.ts';

export const access = {
  'GET /api/association': [everyone, 200],
  'GET /api/association/logo': [everyone, 200],
  'GET /api/association/icon/{size}': [everyone, 404],
  'GET /api/manifest.webmanifest': [everyone, 200],
  'GET /api/service-worker.js': [everyone, 200],
  'GET /api/admin/settings': [admin, 200],
  'PATCH /api/admin/settings': [admin, 204],
  'GET /api/admin/settings/qr': [admin, 404],
  'PUT /api/admin/settings/qr': [admin, 415],
  'DELETE /api/admin/settings/qr': [admin, 204],
  'PUT /api/admin/settings/logo': [admin, 415],
  'DELETE /api/admin/settings/logo': [admin, 204],
};

export async function prepare({ admin }) {
  await ok(admin.upload('/api/admin/settings/logo', await anyPhoto(), { method: 'PUT', field: 'image' }));
}
