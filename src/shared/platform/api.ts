import type { z } from 'zod';
import * as contracts from '../contracts.ts';
import type { Intersection } from './intersection.ts';

export type Api = Intersection<(typeof contracts)[keyof typeof contracts]>;

/** Every route. The server validates by it, the browser is typed by it, and OpenAPI is made from it. */
export const contract: Api = Object.assign({}, ...Object.values(contracts));

export type RouteKey = keyof Api;

type Part = 'query' | 'body' | 'response';

/** A part of a route as it is sent. */
export type Sent<Key extends RouteKey, Name extends Part> =
  Api[Key] extends Record<Name, infer Schema extends z.ZodType> ? z.input<Schema> : undefined;

/** A part of a route once it has been checked. */
export type Checked<Key extends RouteKey, Name extends Part> =
  Api[Key] extends Record<Name, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;
