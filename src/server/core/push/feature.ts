import type { Feature } from '../../platform/feature.ts';
import { addPush } from './migrations.ts';
import { pushBroadcast, pushNotice } from './queue.ts';
import { pushRoutes } from './routes.ts';
import { sendDuePushes } from './sender.ts';
import { listSubscriptions } from './subscriptions.ts';

export const push: Feature = {
  tables: ['pushKeys', 'pushSubscriptions', 'pushes'],
  // A backup holds no sign-in, and so no subscription.
  notBackedUp: ['pushKeys', 'pushSubscriptions', 'pushes'],
  migrations: { '012-push': addPush },
  routes: pushRoutes,
  worker: { wokenBy: 'pushes', step: sendDuePushes },
  onNotified: pushNotice,
  onBroadcast: pushBroadcast,
  async personalData({ db }, account) {
    const subscriptions = await listSubscriptions(db, [account.id]);
    return {
      pushDevices: subscriptions.map(({ endpoint, createdAt }) => ({
        service: new URL(endpoint).host,
        createdAt,
      })),
    };
  },
  mergeAccount: null,
  mergePerson: null,
};
