import { readFileSync } from 'node:fs';
import helmet from '@fastify/helmet';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Language } from '../../../shared/platform/languages.ts';
import { packagePath } from '../package.ts';
import type { Services } from '../services.ts';
import { previewTags } from './link-preview.ts';
import { notFound } from './problem.ts';
import { helmetOptions } from './security-headers.ts';

/** The parts of index.html that depend on the association, as HTML. */
export interface Opening {
  language: Language;
  title: string;
  page: string;
  translations: string;
}

function fillIn(html: string, { language, title, page, translations }: Opening, preview: string): string {
  // Functions, since `$&` in a name would mean something in a replacement string.
  return html
    .replace('lang="en"', `lang="${language}"`)
    .replace('<title>Aangan', () => `${preview}<title>${title}`)
    .replace('<!--opening-->', () => page)
    .replace('<!--translations-->', () => translations);
}

/** Serves the built React app, and sets the security headers of every answer. */
export async function serveWebApp(
  app: FastifyInstance,
  services: Services,
  opening: () => Promise<Opening>,
): Promise<void> {
  const page = readFileSync(packagePath('dist/web/index.html'), 'utf8');

  await app.register(helmet, helmetOptions(page, services.config.isHttps));
  await app.register(fastifyStatic, {
    root: packagePath('dist/web/assets'),
    // Its own route lists the whole folder on each request, to guard files that are not public. All of these are.
    serve: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
  });
  app.get<{ Params: { name: string } }>('/assets/:name', ({ params }, reply) => reply.sendFile(params.name));

  // A script from before an upgrade must get a 404: given the page instead, the tab would never recover.
  app.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || /^\/(api|assets)(\/|$)/.test(request.url)) notFound();
    const parts = await opening();
    const preview = await previewTags(services, request.url);
    return reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(fillIn(page, parts, preview));
  });
}
