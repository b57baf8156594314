import { createHmac } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY } from '../../../shared/platform/dates.ts';
import type { Config } from '../../config.ts';
import { readCookie, writeCookie } from '../../platform/http/cookies.ts';
import { newId } from '../../platform/ids.ts';

// A mark proves that one device once gave a password. It grants nothing but an allowance of wrong tries,
// holds nothing readable, and ends when the password changes.

/** A family shares one phone. */
const MARKS_PER_DEVICE = 5;

function markOf(device: string, passwordHash: string): string {
  return `${device}-${createHmac('sha256', passwordHash).update(device).digest('hex').slice(0, 32)}`;
}

function marksOn(config: Config, request: FastifyRequest): string[] {
  return readCookie(config, request, 'device')?.split('.', MARKS_PER_DEVICE) ?? [];
}

/** The device's mark for this password, if it has one. */
export function knownDevice(
  config: Config,
  request: FastifyRequest,
  passwordHash: string | null,
): string | undefined {
  if (passwordHash === null) return undefined;
  return marksOn(config, request).find((mark) => mark === markOf(mark.split('-')[0] ?? '', passwordHash));
}

export function markDevice(config: Config, reply: FastifyReply, passwordHash: string | null): void {
  if (passwordHash === null) return;
  const mark = knownDevice(config, reply.request, passwordHash) ?? markOf(newId(), passwordHash);
  const marks = [...new Set([mark, ...marksOn(config, reply.request)])].slice(0, MARKS_PER_DEVICE);
  writeCookie(config, reply, 'device', marks.join('.'), 400 * DAY);
}
