import type { FileHandle } from 'node:fs/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Api, type Checked, contract, type RouteKey } from '../../../shared/platform/api.ts';
import { id } from '../../../shared/platform/fields.ts';
import type { ParamsOf, RouteSpec } from '../../../shared/platform/route.ts';
import { isUnreachable } from '../db/faults.ts';
import { dropIfStalled } from '../queue.ts';
import type { Services } from '../services.ts';
import { authOf, type Caller } from './caller.ts';
import { fieldErrorsOf } from './field-errors.ts';
import { invalid, notFound, Problem } from './problem.ts';
import { takeTurn } from './take-turns.ts';
import { readUpload, spoolUpload } from './upload.ts';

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
  /** For a file that is too large for memory. The handler must close it. */
  uploadToDisk(megabytes: number): Promise<FileHandle>;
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

function checked(schema: z.ZodType | undefined, input: unknown): unknown {
  if (!schema) return undefined;
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const errors = fieldErrorsOf(error);
  throw errors.some(({ field }) => field === '') ? new Problem(400, 'badRequest') : invalid(errors);
}

export function createRouter(app: FastifyInstance, services: Services): Route {
  app.decorateRequest('caller').decorateRequest('refusal');
  const { findCaller, authorise } = authOf(services);

  async function admit(request: FastifyRequest, spec: RouteSpec): Promise<void> {
    if (spec.access !== 'public') request.caller = await findCaller(services, request);
    authorise(spec, request.caller);
  }

  async function receiveUpload<Result>(
    reply: FastifyReply,
    spec: RouteSpec,
    convert: (content: Buffer) => Promise<Result>,
  ): Promise<Result> {
    const { request } = reply;
    const heldAtFirst = request.caller?.permissions ?? [];
    const result = await readUpload(services, reply, spec.upload ?? '', convert);
    await admit(request, spec);
    // The handler still holds the caller as they were.
    if (heldAtFirst.some((permission) => !request.caller?.permissions.includes(permission)))
      throw new Problem(403, 'notAdmin');
    return result;
  }

  async function receiveToDisk(
    request: FastifyRequest,
    spec: RouteSpec,
    megabytes: number,
  ): Promise<FileHandle> {
    const file = await spoolUpload(services, request, spec.upload ?? '', megabytes);
    await admit(request, spec).catch(async (error: unknown) => {
      await file.close();
      throw error;
    });
    return file;
  }

  /** An account that is removed during its own request leaves the handler with rows that are gone. */
  async function explain(error: unknown, request: FastifyRequest): Promise<never> {
    const isUnexplained = error instanceof Problem ? error.status === 404 : !isUnreachable(error);
    if (request.caller && isUnexplained && !(await findCaller(services, request).catch(() => request.caller)))
      throw new Problem(401, 'notSignedIn');
    throw error;
  }

  return (key, handle) => {
    const spec: RouteSpec = contract[key];
    const [method = '', path = ''] = key.split(' ');
    let response: z.ZodType | undefined;
    app.route<{ Params: Record<string, string>; Querystring: { q?: unknown } }>({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      config: { key },
      // Before the body is read, so that a stranger's upload is never taken in.
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        await takeTurn();
        await admit(request, spec);
      },
      async handler(request, reply) {
        const queue = spec.queue ?? (request.query.q ? 'searches' : undefined);
        async function run(): Promise<unknown> {
          // A body can take minutes to arrive, as can a turn, and rights can be lost meanwhile.
          if (method !== 'GET' || queue) await admit(request, spec);
          if (Object.values(request.params).some((param) => !id.safeParse(param).success)) notFound();
          return handle({
            params: request.params,
            body: checked(spec.body, request.body ?? {}),
            query: checked(spec.query, request.query),
            caller: request.caller,
            upload: (convert) => receiveUpload(reply, spec, convert),
            uploadToDisk: (megabytes) => receiveToDisk(request, spec, megabytes),
            request,
            reply,
          } as Call<typeof key>);
        }
        const running = queue ? services.queues[queue](run, reply) : run();
        const answer = await running.catch((error: unknown) => explain(error, request));
        if (spec.produces) {
          dropIfStalled(reply);
          return (reply.hasHeader('content-type') ? reply : reply.type(spec.produces)).send(answer);
        }
        if (!spec.response) return reply.status(204).send();
        response ??= z.compile(spec.response);
        // Parsing drops every field that the contract does not name.
        return response.parse(answer);
      },
    });
  };
}
