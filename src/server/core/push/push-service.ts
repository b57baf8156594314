import { DAY } from '../../../shared/platform/dates.ts';
import type { Row } from '../../platform/db/tables.ts';

/**
 * The origins of Chrome's, Firefox's, Safari's and Edge's services. The browser names the endpoint, so without this
 * list a member could make the server call any address. No setting adds to it: a test adds its listener in code.
 */
export const pushOrigins: RegExp[] = [
  /^https:\/\/(fcm\.googleapis|jmt17\.google)\.com$/,
  /^https:\/\/updates\.push\.services\.mozilla\.com$/,
  /^https:\/\/[a-z0-9-]+\.push\.apple\.com$/,
  /^https:\/\/[a-z0-9-]+\.notify\.windows\.com$/,
];

const TIMEOUT = 10_000;

export function isPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  // Only the plain form, with no log-in, so that no two parsers can read different hosts from it.
  return (
    href === endpoint && href.startsWith(`${origin}/`) && pushOrigins.some((known) => known.test(origin))
  );
}

/** Encrypts and posts one push, and gives the status of the answer. It throws if there is none. */
export async function postPush(
  { endpoint, publicKey, authKey }: Row<'pushSubscriptions'>,
  payload: object,
  vapidDetails: { subject: string; publicKey: string; privateKey: string },
): Promise<number> {
  const webPush = await import('web-push');
  const { headers, body } = webPush.generateRequestDetails(
    { endpoint, keys: { p256dh: publicKey, auth: authKey } },
    JSON.stringify(payload),
    // At a lower urgency, Android holds it while the phone lies still.
    { vapidDetails, TTL: DAY / 1000, urgency: 'high' },
  );
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT),
  });
  await response.body?.cancel();
  return response.status;
}
