import type { Feature } from '../../platform/feature.ts';
import { imageKey } from './commands.ts';
import { homeScreenRoutes } from './home-screen.ts';
import { readSettings } from './queries.ts';
import { associationRoutes } from './routes.ts';

export const association: Feature = {
  tables: ['association'],
  personalData: async ({ db }) => ({ association: (await readSettings(db)).name }),
  mergeAccount: null,
  routes(route, services) {
    associationRoutes(route, services);
    homeScreenRoutes(route, services);
  },
  files: [
    {
      prefix: 'association',
      isBackedUp: true,
      namedIn: {
        table: 'association',
        columns: ['qrFile', 'logoFile'],
        keysOf: ({ qrFile, logoFile }) => [qrFile, logoFile].flatMap((file) => (file ? imageKey(file) : [])),
      },
    },
  ],
};
