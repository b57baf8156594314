import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../../config.ts';

type CookieName = 'session' | 'device';

export function cookieName(config: Config, name: CookieName): string {
  return `${config.isHttps ? '__Host-' : ''}aangan_${name}`;
}

export function readCookie(config: Config, request: FastifyRequest, name: CookieName): string | undefined {
  return request.cookies[cookieName(config, name)];
}

/** Without a lifetime, in milliseconds, the cookie goes when the browser closes. */
export function writeCookie(
  config: Config,
  reply: FastifyReply,
  name: CookieName,
  value: string,
  lifetime?: number,
): void {
  reply.setCookie(cookieName(config, name), value, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: config.isHttps,
    ...(lifetime === undefined ? {} : { maxAge: lifetime / 1000 }),
  });
}
