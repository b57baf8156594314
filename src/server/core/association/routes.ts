import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { logoRendition, qrRendition } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import { changeSettings, imageKey, replaceImage, storeImage } from './commands.ts';
import { presentToAdmin, presentToVisitor } from './presenters.ts';
import { findAssociation, readAssociation } from './queries.ts';

const renditions = { qr: qrRendition, logo: logoRendition };

export function associationRoutes(route: Route, services: Services): void {
  const { db, write, files, config } = services;

  route('GET /api/association', async () => {
    const association = await findAssociation(db);
    return { association: association ? presentToVisitor(association, config) : null };
  });

  route('GET /api/association/logo', async ({ reply }) => {
    const file = (await findAssociation(db))?.logoFile ?? notFound();
    reply.header('cache-control', 'public, max-age=86400');
    return (await files.read(imageKey(file))) ?? notFound();
  });

  route('GET /api/admin/settings', async () => presentToAdmin(await readAssociation(db), services.features));

  route('PATCH /api/admin/settings', ({ caller, body }) => write((tx) => changeSettings(tx, caller, body)));

  route('GET /api/admin/settings/qr', async () => {
    const file = (await readAssociation(db)).qrFile ?? notFound();
    return (await files.read(imageKey(file))) ?? notFound();
  });

  for (const image of ['qr', 'logo'] as const) {
    route(`PUT /api/admin/settings/${image}`, async ({ caller, upload }) => {
      const file = await storeImage(services, await upload(renditions[image]));
      await write((tx) => replaceImage(tx, caller, image, file));
    });

    route(`DELETE /api/admin/settings/${image}`, ({ caller }) =>
      write((tx) => replaceImage(tx, caller, image, null)),
    );
  }
}
