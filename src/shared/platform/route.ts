import type { z } from 'zod';
import type { Permission } from './permissions.ts';

/**
 * Who may call a route. An account is anyone signed in, approved or not. A subscriber is a member acting for
 * an approved profile. An admin route is for those on the committee who hold its permission.
 */
export type Access = 'public' | 'account' | 'member' | 'subscriber' | 'admin';

type Guard =
  { access: 'admin'; permission: Permission } | { access: Exclude<Access, 'admin'>; permission?: never };

/** The kinds of heavy work. Their sizes are in the server's `platform/queue.ts`. */
export type QueueName =
  | 'passwords'
  | 'photos'
  | 'drawing'
  | 'uploads'
  | 'decoding'
  | 'pages'
  | 'tasks'
  | 'personalData'
  | 'logs'
  | 'searches'
  | 'batches'
  | 'downloads';

export type RouteSpec = Guard & {
  summary: string;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The multipart field that carries a file. */
  upload?: string;
  /** It also takes a posted form, whose fields it ignores. */
  acceptsForm?: true;
  /** Without this or `produces`, the answer is 204. */
  response?: z.ZodType;
  /** The content type of an answer that is not JSON. */
  produces?: string;
  /** The handler waits its turn here. When the queue is full, the answer is 503 and the handler never runs. */
  queue?: QueueName;
  /** Open to a member who has not yet agreed to the newest privacy notice. */
  beforeAgreement?: true;
};

export type Contract = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`, RouteSpec>;

export type ParamsOf<Path extends string> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : unknown;
