import { expect, test } from 'vitest';
import { openSite } from './support/site.ts';

test('a body that cannot be read, or is too large, gets a problem that names the cause', async () => {
  const site = await openSite();
  const send = async (body, headers = {}) =>
    (await site.guest().send('POST', '/api/session', body, headers)).body;
  for (const body of ['{"login":', '[]', '"text"', '{"__proto__":{}}'])
    expect(await send(body)).toMatchObject({ status: 400, code: 'badRequest' });
  expect(await send('a=b', { 'content-type': 'application/x-www-form-urlencoded' })).toMatchObject({
    status: 415,
    code: 'badRequest',
  });
  expect(await send({ login: 'a'.repeat(103_000) })).toMatchObject({
    status: 413,
    detail: expect.stringContaining('100 kB'),
  });
  expect((await site.guest().get('/api/profiles/%E0%A4')).body.code).toBe('badRequest');
});

test('any page gets the app, but a missing script or route gets a 404', async () => {
  const guest = (await openSite()).guest();
  const page = await guest.get('/matrimony/view/profile?id=1');
  expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-cache']);
  const script = await guest.get(page.text.match(/\/assets\/[\w-]+\.js/)[0]);
  expect([script.status, script.headers.get('cache-control')]).toEqual([
    200,
    'public, max-age=31536000, immutable',
  ]);
  for (const path of ['/assets/home-page-removed.js', '/api/nothing'])
    expect((await guest.get(path)).body.code).toBe('notFound');
  expect((await guest.get('/assets/..%2Findex.html')).status).toBe(403);
});

test('pages and the API alike carry the security headers', async () => {
  const guest = (await openSite()).guest();
  for (const path of ['/login', '/api/health', '/api/session']) {
    const headers = Object.fromEntries((await guest.get(path)).headers);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      'x-frame-options': 'DENY',
    });
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none';script-src 'self'( 'sha256-[^' ]+'){3};/,
    );
    expect(headers['content-security-policy']).not.toContain('unsafe');
  }
});
