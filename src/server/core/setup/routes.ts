import { defaultSettings } from '../../../shared/core/association/all-settings.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { qrRendition } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import { hashNewPassword } from '../accounts/passwords.ts';
import { signIn } from '../accounts/sessions.ts';
import { imageKey, requireValidSettings, storeImage } from '../association/commands.ts';
import { requireSetupLink, setUp } from './commands.ts';

export function setupRoutes(route: Route, services: Services): void {
  const { db, write, files } = services;

  route('POST /api/setup/check', async ({ body }) => {
    await requireSetupLink(db, body.token);
    const png = body.qrImageId && (await files.read(imageKey(body.qrImageId)));
    return { isValid: true, qrImage: png ? `data:image/png;base64,${png.toString('base64')}` : null };
  });

  route('POST /api/setup/qr', async ({ query, upload }) => {
    await requireSetupLink(db, query.token);
    return { id: await storeImage(services, await upload(qrRendition)) };
  });

  route('POST /api/setup', async ({ body, request, reply }) => {
    await requireSetupLink(db, body.token);
    const qrFile = body.qrImageId ?? null;
    // The sweep removes an image that has waited too long for its association.
    if (qrFile && !(await files.read(imageKey(qrFile)))) throw new Problem(400, 'qrImageGone');
    const settings = { ...defaultSettings, ...body.association };
    requireValidSettings(services.features, { settings, changes: body.association, qrFile }, 'association.');
    const passwordHash = await hashNewPassword(body.admin.password, 'admin.password');

    const admin = await write(async (tx) => {
      await requireSetupLink(tx.db, body.token);
      const firstAdmin = { ...body.admin, passwordHash, ip: request.ip };
      return setUp(tx, body.association, { qrFile, origin: 'setup' }, firstAdmin);
    });
    await signIn(services, reply, admin);
  });
}
