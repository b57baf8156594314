import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyRequest,
  LogController,
} from 'fastify';
import type { z } from 'zod';
import { MINUTE } from '../../../shared/rules/dates.ts';
import { limits } from '../../../shared/rules/limits.ts';
import type { Services } from '../services.ts';
import { drainOnClose } from './draining.ts';
import { sendProblem } from './error-handler.ts';
import { fieldErrorsOf, invalid, Problem } from './problem.ts';
import type { DefaultLanguage } from './web-app.ts';
import { serveWebApp } from './web-app.ts';

function isFromAnotherSite({ headers }: FastifyRequest, publicUrl: string): boolean {
  if (['cross-site', 'same-site'].includes(String(headers['sec-fetch-site']))) return true;
  const ours = [publicUrl, `http://${headers.host}`, `https://${headers.host}`];
  return headers.origin !== undefined && !ours.includes(headers.origin);
}

function refusalOf(part: string | undefined, error: z.ZodError): Problem {
  if (part === 'params') return new Problem(404, 'notFound');
  const errors = fieldErrorsOf(error);
  return errors.some(({ field }) => field === '') ? new Problem(400, 'badRequest') : invalid(errors);
}

/** Fastify with everything but the routes of the API. */
export async function createServer(
  { config, logger }: Services,
  defaultLanguage: DefaultLanguage,
): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: logger as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    bodyLimit: limits.jsonBytes,
    requestTimeout: 10 * MINUTE,
    frameworkErrors: sendProblem,
  });

  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (input) => {
    const { data, error } = schema.safeParse(input);
    return error ? { error: refusalOf(httpPart, error) } : { value: data };
  });
  // Parsing drops every field that the contract does not name.
  app.setSerializerCompiler<z.ZodType>(
    ({ schema }) =>
      (answer) =>
        JSON.stringify(schema.parse(answer)),
  );
  app.setErrorHandler(sendProblem);
  drainOnClose(app);

  // Programs often send the JSON content type with no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );

  await app.register(cookie);
  await app.register(multipart);
  await serveWebApp(app, config, defaultLanguage);

  app.addHook('onRequest', async (request) => {
    const changesSomething = !['GET', 'HEAD'].includes(request.method);
    if (changesSomething && isFromAnotherSite(request, config.publicUrl)) throw new Problem(403, 'crossSite');
  });

  // The route's pattern is logged, never the address: that can hold a name, a search or a token.
  app.addHook('onResponse', async (request, reply) => {
    const route = request.routeOptions.config.key;
    if (!route || (request.method === 'GET' && reply.statusCode < 400)) return;
    const { ip, refusal, caller } = request;
    request.log.info({ status: reply.statusCode, refusal, ip, account: caller?.id }, route);
  });

  return app;
}
