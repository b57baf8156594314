import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import Fastify, {
  errorCodes,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
  LogController,
} from 'fastify';
import { contract } from '../../../shared/platform/api.ts';
import { MINUTE } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import type { Services } from '../services.ts';
import { drainOnClose } from './draining.ts';
import { sendProblem } from './error-handler.ts';
import { Problem } from './problem.ts';
import { type Opening, serveWebApp } from './web-app.ts';

function isFromAnotherSite({ headers }: FastifyRequest, publicUrl: string): boolean {
  if (['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']))) return true;
  const ours = [publicUrl, `http://${headers.host}`, `https://${headers.host}`];
  return headers.origin !== undefined && !ours.includes(headers.origin);
}

function noJsonSchema(): never {
  throw new Error('Schemas are written in zod');
}

/** Fastify with everything but the routes of the API. */
export async function createServer(
  services: Services,
  opening: () => Promise<Opening>,
): Promise<FastifyInstance> {
  const { config, logger } = services;
  const app = Fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    bodyLimit: limits.jsonBytes,
    requestTimeout: 10 * MINUTE,
    frameworkErrors: sendProblem,
    // Or Fastify would load a hundred files of Ajv at start, and never use them.
    schemaController: { compilersFactory: { buildValidator: noJsonSchema, buildSerializer: noJsonSchema } },
  });

  app.setErrorHandler(sendProblem);
  drainOnClose(app);

  // Programs often send the JSON content type with no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );

  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (request, _body, done) => {
      const { key } = request.routeOptions.config;
      done(key && 'acceptsForm' in contract[key] ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
    },
  );

  await app.register(cookie);
  await app.register(multipart);
  await serveWebApp(app, services, opening);

  app.addHook('onRequest', (request, _reply, done) => {
    const changesSomething = !['GET', 'HEAD'].includes(request.method);
    const isRefused = changesSomething && isFromAnotherSite(request, config.publicUrl);
    done(isRefused ? new Problem(403, 'crossSite') : undefined);
  });

  // The route's pattern is logged, never the address: that can hold a name, a search or a token.
  app.addHook('onResponse', (request, reply, done) => {
    const route = (request.method !== 'GET' || reply.statusCode >= 400) && request.routeOptions.config.key;
    if (route) {
      const { ip, refusal, caller } = request;
      request.log.info({ status: reply.statusCode, refusal, ip, account: caller?.id }, route);
    }
    done();
  });

  return app;
}
