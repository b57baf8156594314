import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { fileForm, ok, PASSWORD } from './support/client.ts';
import { anyPhoto } from './support/pictures.ts';
import { openSite } from './support/site.ts';

/** Sends a request's headers now, and gives the function that sends its body and gets its status. */
async function begin(person, method, path, body) {
  const encoded = body instanceof FormData ? new Response(body) : Response.json(body);
  const headers = {
    cookie: person.cookie,
    'content-type': encoded.headers.get('content-type'),
    expect: '100-continue',
    'transfer-encoding': 'chunked',
  };
  const sending = request(person.url + path, { method, headers });
  const answer = once(sending, 'response');
  await once(sending, 'continue');
  await ok(person.get('/api/session'));
  return async () => {
    sending.end(Buffer.from(await encoded.arrayBuffer()));
    return (await answer)[0].resume().statusCode;
  };
}

test('rights that are lost while a body is on its way are lost for that request too', async () => {
  const site = await openSite();
  const [second, bride] = [await site.anotherAdmin(), await site.bride()];
  const begun = [
    await begin(second, 'POST', '/api/admin/admins', { login: second.username }),
    await begin(second, 'DELETE', `/api/admin/accounts/${bride.id}`, {}),
    await begin(second, 'PUT', '/api/admin/settings/qr', fileForm('image', await anyPhoto())),
    await begin(
      second,
      'POST',
      `/api/profiles/${bride.profileId}/photos`,
      fileForm('photo', await anyPhoto()),
    ),
  ];
  await ok(site.admin.delete(`/api/admin/admins/${second.id}`));
  expect(await Promise.all(begun.map((finish) => finish()))).toEqual([403, 403, 403, 403]);
});

test('a change of password that was begun on a sign-in which has since ended changes nothing', async () => {
  const site = await openSite();
  const stolen = site.guest();
  await ok(stolen.logIn('asha'));
  const form = { currentPassword: PASSWORD, password: 'Mogra#Gajra41', confirmPassword: 'Mogra#Gajra41' };
  const finish = await begin(stolen, 'PUT', '/api/account/password', form);
  await ok(site.admin.delete('/api/account/other-sign-ins'));
  expect(await finish()).toBe(401);
  await ok(site.admin.logIn('asha'));
});
