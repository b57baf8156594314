import { once } from 'node:events';
import { request } from 'node:http';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileForm, ok, PASSWORD } from './support/client.ts';
import { answers, registration } from './support/people.ts';
import { anyPhoto } from './support/pictures.ts';
import { openSite } from './support/site.ts';

const SEED = Number(process.env.SEED ?? 2026);
const RUNS = Number(process.env.RUNS ?? 25);

const awkward = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '%',
  '_',
  '\\',
  "'",
  '{a}',
  '<b>',
  '__proto__',
  'constructor',
  '../..',
  '-1',
  '1e999',
  '99999999999999999999',
  '0000-00-00',
  '9999-12-31',
  '१२३',
  'ﷺ'.repeat(200),
  'x'.repeat(201),
  'x'.repeat(2001),
];
const junkText = fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary' }));
const junk = fc.oneof(
  { arbitrary: junkText, weight: 4 },
  fc.constantFrom(null, true, -1, 0.5, 2 ** 31, 1e308, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Mostly right, so that one wrong value gets past the checks on the others and reaches the code behind them. */
function mostly(right, wrong, weight) {
  return right === undefined
    ? fc.option(wrong, { nil: undefined, freq: 2 })
    : fc.oneof({ arbitrary: fc.constant(right), weight }, wrong);
}

function valuesFor(schema, examples, wrong) {
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return fc.oneof(...choices.map((choice) => valuesFor(choice, examples, wrong)));
  const fields = Object.entries(schema.properties ?? {});
  const values = fields.map(([name, inner]) => {
    if (inner.properties) return [name, valuesFor(inner, examples, wrong)];
    const right =
      inner.const ?? (inner.enum && !inner.enum.includes(examples[name]) ? inner.enum[0] : examples[name]);
    return [
      name,
      right === undefined && fields.length > 5
        ? mostly(null, wrong, fields.length).map((value) => value ?? undefined)
        : mostly(right, wrong, fields.length),
    ];
  });
  return fc.record(Object.fromEntries(values));
}

const damagedPhoto = (photo) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(photo.length - 1), fc.nat(255)), { maxLength: 6 }),
      fc.nat(photo.length * 2),
    )
    .map(([changes, length]) => {
      const bytes = Buffer.from(photo);
      for (const [at, value] of changes) bytes[at] = value;
      return bytes.subarray(0, length);
    });

test('generated bad input on every route of the contract never gives a 500', async () => {
  const site = await openSite({ env: { RATE_LIMITS: 'off' } });
  const [caller, filling] = [await site.groom(), await site.member('paymentRejected')];
  await ok(site.admin.post('/api/admin/admins', { login: caller.username }));
  const { paths } = await ok(caller.get('/api/openapi.json'));
  const [bride, waiting, claimed] = [
    await site.bride(),
    await site.member('submitted'),
    await site.member('paymentUnderReview'),
  ];
  const interest = await ok(bride.post('/api/interests', { profileId: caller.profileId }));
  const { number } = await ok(bride.get(`/api/profiles/${bride.profileId}`));
  await ok(caller.post('/api/reports', { number, reason: 'fake' }));
  const ids = [
    interest.id,
    (await ok(caller.get('/api/admin/reports'))).rows[0].id,
    bride.id,
    bride.profileId,
    bride.photo.id,
    waiting.profileId,
    claimed.paymentId,
    bride.paymentId,
    filling.profileId,
  ];
  const examples = {
    ...answers(),
    ...registration(),
    login: bride.email,
    currentPassword: PASSWORD,
    profileId: bride.profileId,
    token: 'abc',
    reason: 'Why',
    newFee: true,
    ids: [bride.id],
    version: 1,
    accountId: claimed.id,
    amountPaise: 100,
    date: '2026-01-01',
    receivedOn: '2026-01-01',
    refundedOn: new Date().toISOString().slice(0, 10),
    takenBy: 'Mohan',
    narration: 'UPI',
    references: [],
    privacyNotice: 'A',
    termsOfUse: 'B',
  };
  const photo = await anyPhoto();
  const encoded = (text) => encodeURIComponent(String(text).toWellFormed());

  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), operation })),
  );
  // Whatever hides a profile comes late, and whatever ends the caller's sign-in last.
  const order = ({ method, path }) =>
    /deletion|session/.test(path) ? 2 : Number(method === 'DELETE' || /blocks|suspend/.test(path));
  const statuses = new Set();

  for (const { path, method, operation } of routes.sort((one, other) => order(one) - order(other))) {
    const content = operation.requestBody?.content ?? {};
    const json = content['application/json']?.schema;
    const upload = content['multipart/form-data']?.schema.required[0];
    const query = Object.fromEntries(
      operation.parameters.filter((one) => one.in === 'query').map(({ name, schema }) => [name, schema]),
    );
    const junkCursor = fc
      .array(junkText, { minLength: 2, maxLength: 2 })
      .map((parts) => Buffer.from(JSON.stringify(parts)).toString('base64url'));
    const rightAnswers = valuesFor(
      { properties: Object.fromEntries(Object.keys(answers()).map((name) => [name, {}])) },
      examples,
      junkText,
    );
    const input = fc.record({
      params: fc.array(fc.oneof({ arbitrary: fc.constantFrom(...ids), weight: 5 }, junkText), {
        minLength: 2,
        maxLength: 2,
      }),
      query: valuesFor({ properties: query }, {}, fc.oneof(junkText, junkCursor)),
      body: upload
        ? damagedPhoto(photo).map((bytes) => fileForm(upload, bytes))
        : json
          ? fc.oneof(
              {
                arbitrary: json.properties?.answers
                  ? fc.record({ answers: rightAnswers, check: fc.constantFrom(2, 3, 4, 5) })
                  : valuesFor(json, examples, junk),
                weight: 8,
              },
              junk,
            )
          : fc.constant(undefined),
    });

    // Each of these starts a process, and the readers of tables meet generated input in their own tests.
    const runs = upload === 'file' || /exports|slips/.test(path) ? Math.ceil(RUNS / 25) : RUNS;
    for (const { params, query: given, body } of fc.sample(input, {
      seed: SEED,
      numRuns: json || upload || operation.parameters.length > 0 ? runs : 1,
    })) {
      const isForm = /draft|submit|^\/api\/payments/.test(path);
      const search = Object.entries(given).flatMap(([name, value]) =>
        value === undefined ? [] : `${name}=${encoded(value)}`,
      );
      const address = `${path.replace(/\{\w+\}/g, () => (isForm ? filling.profileId : encoded(params.pop())))}?${search.join('&')}`;
      const { status } = await (isForm ? filling : caller).send(method, address, body);
      expect(status, `${method} ${address} ${JSON.stringify(body)}`).toBeLessThan(500);
      statuses.add(status);
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 204, 400, 404, 409]));
  expect(site.serverLog.filter((line) => line.includes('"level":50'))).toEqual([]);
});

test('a body that is declared past its limit is refused before it is sent', async () => {
  const site = await openSite();
  const bride = await site.bride();
  for (const [path, type] of [
    ['/api/session', 'application/json'],
    [`/api/profiles/${bride.profileId}/photos`, 'multipart/form-data; boundary=x'],
  ]) {
    const headers = { cookie: bride.cookie, 'content-type': type, 'content-length': 31 * 1024 * 1024 };
    const sending = request(site.url + path, { method: 'POST', headers }).on('error', () => {});
    sending.flushHeaders();
    expect((await once(sending, 'response'))[0].statusCode).toBe(413);
    sending.destroy();
  }
});

test('a broken or abandoned upload is refused, and holds up no other', async () => {
  const site = await openSite();
  const bride = await site.bride();
  const path = `/api/profiles/${bride.profileId}/photos`;
  const half = '--x\r\ncontent-disposition: form-data; name="photo"; filename="a.jpg"\r\n\r\nhalf';
  for (const [type, body] of [
    ['multipart/form-data', half],
    ['multipart/form-data; boundary=x', half],
    ['multipart/form-data; boundary=y', half],
    ['application/json', '{}'],
  ]) {
    expect((await bride.send('POST', path, body, { 'content-type': type })).body.code).toBe('fileMissing');
  }
  const headers = {
    cookie: bride.cookie,
    'content-type': 'multipart/form-data; boundary=x',
    'content-length': 9000,
  };
  const abandoned = request(site.url + path, { method: 'POST', headers }).on('error', () => {});
  abandoned.write(half);
  await ok(bride.upload(path, await anyPhoto()));
  abandoned.destroy();
  await ok(bride.upload(path, await anyPhoto()));
});
