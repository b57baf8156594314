import { createHash } from 'node:crypto';
import type { FastifyHelmetOptions } from '@fastify/helmet';

/** The page sets its theme in an inline script, before anything is painted. */
function inlineScriptHashes(page: string): string[] {
  return [...page.matchAll(/<script>([\s\S]*?)<\/script>/g)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
}

export function helmetOptions(page: string, isHttps: boolean): FastifyHelmetOptions {
  const [self, none] = ["'self'", "'none'"];
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: none,
        scriptSrc: [self, ...inlineScriptHashes(page)],
        styleSrc: self,
        fontSrc: self,
        imgSrc: [self, 'blob:', 'data:'],
        connectSrc: self,
        manifestSrc: self,
        workerSrc: self,
        formAction: self,
        baseUri: none,
        objectSrc: none,
        frameAncestors: none,
      },
    },
    strictTransportSecurity: isHttps,
    xFrameOptions: { action: 'deny' },
  };
}
