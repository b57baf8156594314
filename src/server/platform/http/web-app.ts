import { readFileSync } from 'node:fs';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Language } from '../../../shared/platform/languages.ts';
import type { Config } from '../../config.ts';
import { packagePath } from '../package.ts';
import { notFound } from './problem.ts';
import { helmetOptions } from './security-headers.ts';

export type DefaultLanguage = () => Promise<Language | undefined>;

/** Serves the built React app, and sets the security headers of every answer. */
export async function serveWebApp(
  app: FastifyInstance,
  config: Config,
  defaultLanguage: DefaultLanguage,
): Promise<void> {
  const page = readFileSync(packagePath('dist/web/index.html'), 'utf8');

  await app.register(helmet, helmetOptions(page, config.isHttps));
  await app.register(fastifyStatic, {
    root: packagePath('dist/web/assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });

  // A script from before an upgrade must get a 404: given the page instead, the tab would never recover.
  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/(api|assets)(\/|$)/.test(request.url)) notFound();
    // The page loads without the database too, so that it can say what is wrong.
    const language = (await defaultLanguage().catch(() => undefined)) ?? 'en';
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page.replace('lang="en"', `lang="${language}"`));
  });
}
