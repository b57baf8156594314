import type { Api, Checked, RouteKey, Sent } from '../../shared/platform/api.ts';
import type { ErrorCode } from '../../shared/platform/catalogues.ts';
import type { ProblemBody } from '../../shared/platform/problem.ts';
import type { ParamsOf } from '../../shared/platform/route.ts';
import { retryWhileBusy } from './busy.ts';
import { saveFile } from './save-file.ts';
import { loadErrorMessages } from './translate.ts';

// Only the contract's types are imported, which keeps zod out of the browser.

export type Input<Key extends RouteKey> = (unknown extends ParamsOf<Key>
  ? unknown
  : { params: ParamsOf<Key> }) &
  (Sent<Key, 'body'> extends undefined ? unknown : { body: Sent<Key, 'body'> }) & {
    query?: Sent<Key, 'query'>;
  };
export type Inputs<Key extends RouteKey> =
  object extends Input<Key> ? [input?: Input<Key>] : [input: Input<Key>];
export type Output<Key extends RouteKey> = Api[Key] extends { produces: string }
  ? unknown
  : Checked<Key, 'response'>;

export type QueryRoute = Extract<RouteKey, `GET ${string}`>;

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
}

type Refusal = Pick<ProblemBody, 'status' | 'code' | 'values' | 'errors'>;

const TIMEOUT = 45_000;
/** Long enough for a large photo to wait its turn on a busy server. */
const PHOTO_STALL_TIMEOUT = 180_000;

/** 524 is Cloudflare's 504. */
const PROXY_ERRORS: Record<number, ErrorCode> = {
  413: 'proxyTooLarge',
  504: 'proxyTimeout',
  524: 'proxyTimeout',
};

export class ApiError extends Error {
  constructor(readonly problem: Refusal) {
    super(problem.code);
  }
}

/** An error that the browser raises by itself, with one of the server's codes. */
export function refusal(code: ErrorCode, values?: Refusal['values']): ApiError {
  return new ApiError({ status: 0, code, values });
}

export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.problem.code : undefined;
}

/** For a `catch`: handles the one refusal, and throws any other error again. */
export function onRefusal<Result>(
  code: ErrorCode,
  handle: (error: ApiError) => Result,
): (error: unknown) => Result {
  return (error) => {
    if (error instanceof ApiError && error.problem.code === code) return handle(error);
    throw error;
  };
}

/** Whether the server refused the request, so that sending it again would not help. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof ApiError)) return false;
  return !['offline', 'unanswered'].includes(error.problem.code) && error.problem.status < 500;
}

/** Fires when the server's answer shows that what the browser knows of the sign-in is out of date. */
export const accessChanges = new EventTarget();

function requestFor(key: RouteKey, { params = {}, query = {} }: AnyInput): { method: string; url: string } {
  const [method = '', path = ''] = key.split(' ');
  const given = Object.entries(query).flatMap(([name, value]) =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : '';
  return {
    method,
    url: path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? '')) + search,
  };
}

async function read<Key extends RouteKey>(key: Key, response: Response): Promise<Output<Key>> {
  const { status, headers } = response;
  const text = await response.text().catch(offline);
  const body = headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
  if (status < 300) return body;
  // Every visitor gets this one refusal, and must not wait for more.
  if (body?.code && body.code !== 'notSignedIn') await loadErrorMessages();
  if ((status === 401 || status === 403) && !key.endsWith('/api/session')) {
    accessChanges.dispatchEvent(new Event('change'));
  }
  // Without a code, the answer came from a proxy.
  throw new ApiError(body?.code ? body : { status, code: PROXY_ERRORS[status] ?? 'offline' });
}

function offline(): never {
  throw refusal('offline');
}

/** A response that index.html asked for. A failed one may predate a log-in, so it is used only for the session. */
async function takePreloaded(url: string): Promise<Response | undefined> {
  const early = window.early?.get(url);
  window.early?.delete(url);
  const response = await early;
  return response?.ok || url === '/api/session' ? response : undefined;
}

/** A list's first page that index.html has received, so that the list is drawn without a spinner first. */
export function takeEarlyPage<Key extends RouteKey>(key: Key, query: object): Output<Key> | undefined {
  const { earlyPage, early } = window;
  const isWanted = earlyPage?.url === requestFor(key, { query } as AnyInput).url;
  return isWanted && early?.delete(earlyPage.url) ? (earlyPage.body as Output<Key>) : undefined;
}

async function send(key: RouteKey, input: AnyInput, timeout?: number): Promise<Response> {
  const { method, url } = requestFor(key, input);
  const early = method === 'GET' && window.early?.has(url) && (await takePreloaded(url));
  if (early) return early;
  const body = input.body === undefined ? undefined : JSON.stringify(input.body);
  return retryWhileBusy(() =>
    fetch(url, {
      method,
      body,
      headers: body ? { 'content-type': 'application/json' } : {},
      // Lets a small save finish while the tab closes. Browsers allow this up to 64 kB.
      keepalive: body !== undefined && body.length < 10_000,
      signal: timeout ? AbortSignal.timeout(timeout) : undefined,
    }).catch(offline),
  );
}

/** A change that has left the phone may have been made, though no answer came back. */
function asChange<Answer>(answer: Promise<Answer>): Promise<Answer> {
  const hasLeft = navigator.onLine;
  return answer.catch(
    onRefusal('offline', (error) => Promise.reject(hasLeft ? refusal('unanswered') : error)),
  );
}

/** For a request that changes nothing, whatever its method. */
export async function lookUp<Key extends RouteKey>(key: Key, ...[input]: Inputs<Key>): Promise<Output<Key>> {
  return read(key, await send(key, (input ?? {}) as AnyInput, TIMEOUT));
}

export function api<Key extends RouteKey>(key: Key, ...inputs: Inputs<Key>): Promise<Output<Key>> {
  const answer = lookUp(key, ...inputs);
  return key.startsWith('GET') ? answer : asChange(answer);
}

/** Saves a file under the server's name for it. A link would show a refusal as a page of JSON. */
export async function download<Key extends RouteKey>(key: Key, ...[input]: Inputs<Key>): Promise<void> {
  const response = await send(key, (input ?? {}) as AnyInput);
  if (!response.ok) await read(key, response);
  const url = URL.createObjectURL(await response.blob().catch(offline));
  saveFile(url, /filename="(.+?)"/.exec(response.headers.get('content-disposition') ?? '')?.[1]);
  setTimeout(() => URL.revokeObjectURL(url), TIMEOUT);
}

type UploadKey = { [Key in RouteKey]: Api[Key] extends { upload: string } ? Key : never }[RouteKey];

type Upload = [
  field: 'photo' | 'image' | 'file' | 'zip',
  file: Blob,
  onProgress?: (share: number) => void,
  signal?: AbortSignal,
];

/** For a file that is only read, and changes nothing. */
export async function uploadToPreview<Key extends UploadKey>(
  key: Key,
  input: Input<Key>,
  ...sent: Upload
): Promise<Output<Key>> {
  return read(key, await retryWhileBusy(() => sendFile(key, input as AnyInput, ...sent)));
}

export function upload<Key extends UploadKey>(
  key: Key,
  input: Input<Key>,
  ...sent: Upload
): Promise<Output<Key>> {
  return asChange(uploadToPreview(key, input, ...sent));
}

/** Uses XMLHttpRequest, since fetch cannot report the progress of an upload. */
async function sendFile(
  key: RouteKey,
  input: AnyInput,
  ...[field, file, onProgress, signal]: Upload
): Promise<Response> {
  if (signal?.aborted) offline();
  const { method, url } = requestFor(key, input);
  const form = new FormData();
  form.append(field, file, field);
  const request = new XMLHttpRequest();
  let stall: number | undefined;
  // A mobile network can drop a connection silently, and the photos behind this one would wait for ever.
  function watchForStall(): void {
    clearTimeout(stall);
    if (field === 'photo') stall = window.setTimeout(() => request.abort(), PHOTO_STALL_TIMEOUT);
  }
  signal?.addEventListener('abort', () => request.abort());
  await new Promise((resolve, reject) => {
    request.upload.onprogress = ({ loaded, total }) => {
      watchForStall();
      onProgress?.(loaded / total);
    };
    request.onload = resolve;
    request.onerror = () => reject(refusal('offline'));
    request.onabort = () => reject(refusal('offline'));
    request.open(method, url);
    request.send(form);
    watchForStall();
  }).finally(() => clearTimeout(stall));
  const headers = ['content-type', 'retry-after'].map((name): [string, string] => [
    name,
    request.getResponseHeader(name) ?? '',
  ]);
  // A 204 must have no body at all.
  return new Response(request.responseText || null, { status: request.status, headers });
}
