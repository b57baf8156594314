import { createHmac } from 'node:crypto';
import { ok, PASSWORD } from './client.ts';

/** What an authenticator app shows, worked out from RFC 6238 without the library that the server uses. */
export function codeFor(secret, periodsAhead = 0) {
  const bits = [...secret]
    .map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'))
    .join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeUInt32BE(Math.floor(Date.now() / 30_000) + periodsAhead, 4);
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

export async function turnOnTwoStep(person) {
  const { secret } = await ok(person.post('/api/account/two-step', { password: PASSWORD }));
  const { recoveryCodes } = await ok(person.put('/api/account/two-step', { code: codeFor(secret) }));
  return { secret, recoveryCodes };
}
