import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { pushOrigins } from '../../src/server/core/push/push-service.ts';

/** A push service on loopback, which a server in this process then accepts. It decrypts as a browser would. */
export async function openPushService(whenDone) {
  const devices = new Map();
  const server = createServer(async (request, response) => {
    const device = devices.get(request.url);
    const plain = decrypt(await buffer(request), { version: 'aes128gcm', ...device.secrets });
    device.pushes.push({ ...JSON.parse(plain), headers: request.headers });
    response.writeHead(device.status, device.headers).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const pattern = new RegExp(`^${origin.replaceAll('.', '\\.')}$`);
  pushOrigins.push(pattern);
  whenDone(() => {
    pushOrigins.splice(pushOrigins.indexOf(pattern), 1);
    server.close();
  });

  return function newDevice() {
    const [privateKey, authSecret, path] = [createECDH('prime256v1'), randomBytes(16), `/${devices.size}`];
    const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
    const subscription = { endpoint: origin + path, keys };
    devices.set(path, { subscription, secrets: { privateKey, authSecret }, pushes: [], status: 201 });
    return devices.get(path);
  };
}

/** A time zone in which it is now this hour. */
export function zoneAt(hour) {
  const ahead = ((hour - new Date().getUTCHours() + 36) % 24) - 12;
  return `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`;
}
