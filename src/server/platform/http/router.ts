import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { type Api, type Checked, contract, type RouteKey } from '../../../shared/platform/api.ts';
import { id } from '../../../shared/platform/fields.ts';
import type { ParamsOf, RouteSpec } from '../../../shared/platform/route.ts';
import type { Services } from '../services.ts';
import { authOf, type Caller } from './caller.ts';
import { Problem } from './problem.ts';
import { readUpload } from './upload.ts';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | undefined;
    /** The code with which the request was refused, for the server's log. */
    refusal: string | undefined;
  }
  interface FastifyContextConfig {
    key?: RouteKey;
  }
}

export interface Call<Key extends RouteKey> {
  params: ParamsOf<Key>;
  query: Checked<Key, 'query'>;
  body: Checked<Key, 'body'>;
  caller: Api[Key]['access'] extends 'public' ? undefined : Caller;
  /** Takes in the route's file, and gives what `convert` makes of it. */
  upload<Result>(convert: (content: Buffer) => Promise<Result>): Promise<Result>;
  request: FastifyRequest;
  reply: FastifyReply;
}

export type Answer<Key extends RouteKey> = Api[Key] extends { response: z.ZodType }
  ? Checked<Key, 'response'>
  : Api[Key] extends { produces: string }
    ? Buffer | string | NodeJS.ReadableStream
    : unknown;

/** Gives a route of the contract its handler. The caller is authorised and the input checked before it runs. */
export type Route = <Key extends RouteKey>(
  key: Key,
  handle: (call: Call<Key>) => Promise<Answer<Key>>,
) => void;

function schemaOf(path: string, spec: RouteSpec): FastifySchema {
  const params = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, id]);
  return {
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    ...(spec.query && { querystring: spec.query }),
    ...(spec.body && { body: spec.body }),
    ...(spec.response && { response: { 200: spec.response } }),
  };
}

export function createRouter(app: FastifyInstance, services: Services): Route {
  app.decorateRequest('caller').decorateRequest('refusal');
  const { findCaller, authorise } = authOf(services);

  async function admit(request: FastifyRequest, spec: RouteSpec): Promise<void> {
    if (spec.access !== 'public') request.caller = await findCaller(services, request);
    authorise(spec, request.caller);
  }

  async function receiveUpload<Result>(
    request: FastifyRequest,
    spec: RouteSpec,
    convert: (content: Buffer) => Promise<Result>,
  ): Promise<Result> {
    const heldAtFirst = request.caller?.permissions ?? [];
    const result = await readUpload(services.config, request, spec.upload ?? '', convert);
    await admit(request, spec);
    // The handler still holds the caller as they were.
    if (heldAtFirst.some((permission) => !request.caller?.permissions.includes(permission)))
      throw new Problem(403, 'notAdmin');
    return result;
  }

  return (key, handle) => {
    const spec: RouteSpec = contract[key];
    const [method = '', path = ''] = key.split(' ');
    app.route({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      schema: schemaOf(path, spec),
      config: { key },
      // Before the body is read, so that a stranger's upload is never taken in.
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        await admit(request, spec);
      },
      async preValidation(request) {
        // A body can take minutes to arrive, and rights can be lost meanwhile.
        if (method !== 'GET') await admit(request, spec);
        if (spec.body) request.body ??= {};
      },
      async handler(request, reply) {
        const { params, query, body, caller } = request;
        const answer = await handle({
          params,
          query,
          body,
          caller,
          upload: (convert) => receiveUpload(request, spec, convert),
          request,
          reply,
        } as Call<typeof key>);
        if (spec.produces)
          return (reply.hasHeader('content-type') ? reply : reply.type(spec.produces)).send(answer);
        return spec.response ? answer : reply.status(204).send();
      },
    });
  };
}
