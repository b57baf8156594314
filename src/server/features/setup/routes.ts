import type { Route } from '../../platform/http/router.ts';
import { qrRendition } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import { hashNewPassword } from '../accounts/passwords.ts';
import { signIn } from '../accounts/sessions.ts';
import { imageKey, requireWayToPay, storeImage } from '../association/commands.ts';
import { requireSetupLink, setUp } from './commands.ts';

export function setupRoutes(route: Route, services: Services): void {
  const { db, write, files } = services;

  route('POST /api/setup/check', async ({ body }) => {
    await requireSetupLink(db, body.token);
    return { isValid: true };
  });

  route('POST /api/setup/qr', async ({ query, upload }) => {
    await requireSetupLink(db, query.token);
    return { id: await storeImage(services, await upload(qrRendition)) };
  });

  route('POST /api/setup', async ({ body, request, reply }) => {
    await requireSetupLink(db, body.token);
    const qrFile = body.qrImageId && (await files.read(imageKey(body.qrImageId))) ? body.qrImageId : null;
    requireWayToPay(body.association, qrFile, 'association.upiId');
    const passwordHash = await hashNewPassword(body.admin.password, 'admin.password');

    const admin = await write(async (tx) => {
      await requireSetupLink(tx.db, body.token);
      const firstAdmin = { ...body.admin, passwordHash, ip: request.ip };
      return setUp(tx, body.association, { qrFile, origin: 'setup' }, firstAdmin);
    });
    await signIn(services, reply, admin);
  });
}
