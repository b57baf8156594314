import { api } from '../../platform/api.ts';
import { refetch } from '../../platform/queries.ts';
import { language } from '../../platform/translate.ts';

/** Why this browser cannot be sent pushes. */
export type Obstacle = 'needsHomeScreen' | 'unsupported' | 'refused' | 'notAllowed' | 'serviceFailed';

export function findObstacle(): Obstacle | undefined {
  if ('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)
    return Notification.permission === 'denied' ? 'refused' : undefined;
  // Only Apple's phones and tablets have both. On them, push is for a site opened from the home screen.
  const isIphone = 'standalone' in navigator && navigator.maxTouchPoints > 0;
  return isIphone ? 'needsHomeScreen' : 'unsupported';
}

async function subscribeBrowser(applicationServerKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register(`/api/service-worker.js?language=${language}`, { scope: '/' });
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be another person's, or made for a key from before a restore.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Call it straight from a tap: an iPhone asks for permission at no other time. */
export async function turnOn(): Promise<Obstacle | undefined> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') return permission === 'denied' ? 'refused' : 'notAllowed';
  const { publicKey } = await api('POST /api/push/key');
  const subscription = await subscribeBrowser(publicKey).catch(() => undefined);
  if (!subscription) return 'serviceFailed';
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  await api('PUT /api/push/subscription', { body: { endpoint, keys: { p256dh, auth } } }).finally(() =>
    refetch('GET /api/push/subscription'),
  );
  return undefined;
}

export async function turnOff(): Promise<void> {
  await api('DELETE /api/push/subscription').finally(() => refetch('GET /api/push/subscription'));
}
