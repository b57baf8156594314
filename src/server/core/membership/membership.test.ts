import { expect, test } from 'vitest';
import { messagesOf, ok } from '../../../../test/support/client.ts';
import { registration } from '../../../../test/support/people.ts';
import { openSite } from '../../../../test/support/site.ts';

const WEAK =
  'Password must be at least 8 characters, one uppercase letter, one lowercase letter, one number, and one special character any (@$!%*?&#_)';

test('an empty registration names every field at once', async () => {
  const site = await openSite();
  const blank = {
    name: ' ',
    username: '',
    email: '',
    phone: '',
    password: '',
    confirmPassword: '',
    isCommunityMember: false,
  };
  for (const form of [blank, {}]) {
    expect(messagesOf(await site.guest().post('/api/registrations', form))).toEqual({
      name: 'Name is required',
      username: 'Username is required',
      email: 'Email is required',
      phone: 'Phone number is required',
      password: 'Password is required',
      confirmPassword: 'Confirm Password is required',
      isCommunityMember: 'You must be a member of our community',
    });
  }
});

test('each rule of registration has its message', async () => {
  const site = await openSite();
  const cases = [
    ...['asha-rao', 'a b', 'a'.repeat(15), 'आशा'].map((username) => [
      { username },
      'Username must be lowercase letters, max of 14 letters',
    ]),
    [{ username: 'asha' }, 'Username is already taken. Please choose another one.'],
    [{ email: 'asha@example' }, 'Enter a valid email format'],
    [{ email: ' ASHA@example.org' }, 'Email is already in use. Please log in.'],
    ...['Ge#1abc', 'genda#phool27', 'GENDA#PHOOL27', 'Genda#Phool', 'GendaPhool27', 'Genda+Phool27'].map(
      (password) => [{ password, confirmPassword: password }, WEAK],
    ),
    ...['P@ssw0rd', 'India@123', 'Password@2026'].map((password) => [
      { password, confirmPassword: password },
      expect.stringContaining('Too many people'),
    ]),
    [{ password: 'Aa1#'.repeat(33), confirmPassword: 'Aa1#'.repeat(33) }, 'Use 128 characters or fewer'],
    [{ confirmPassword: 'Other#Phool27' }, 'Passwords do not match'],
    [{ phone: '98765' }, expect.stringContaining('10 digits')],
    [{ name: 'a'.repeat(201) }, 'Use 200 characters or fewer'],
  ];
  for (const [changes, message] of cases) {
    const [field] = Object.keys(changes);
    expect(
      messagesOf(await site.guest().post('/api/registrations', registration(changes)))[field],
      JSON.stringify(changes),
    ).toEqual(message);
  }
  const taken = await site.guest().post('/api/registrations', registration({ email: 'asha@example.org' }));
  expect(taken.body).toMatchObject({
    title: 'Unable to register',
    detail: 'Email already exists. Please log in.',
  });
  expect(await site.logged('account.registered')).toEqual([]);
});

test('names, phones and passwords are accepted as people type them', async () => {
  const site = await openSite();
  const phones = ['+91 55543-21000', '05554321000', '५५५४३२१०००', '\u202a+91 55543 21000\u202c'];
  for (const [index, name] of ['काव्या', 'R. Sudha', 'Meenakshi', "D'Souza"].entries()) {
    const password = ` Genda${'\\/_$'[index]}27 `;
    const person = await site.incoming({
      name: ` ${name} `,
      phone: phones[index],
      password,
      confirmPassword: password,
    });
    expect((await ok(person.logIn(person.email, password))).account).toMatchObject({
      name,
      phone: '+915554321000',
    });
    expect((await person.logIn(person.email, password.trim())).status).toBe(401);
  }
});

test('a registration cannot give itself a status or a role', async () => {
  const site = await openSite();
  const person = await site.incoming({ status: 'member', role: 'admin', isAdmin: true });
  expect((await ok(person.get('/api/session'))).account).toMatchObject({
    status: 'incoming',
    isAdmin: false,
  });
});

test('every admin gets an approval link that is built from PUBLIC_URL, and a name stays text', async () => {
  const site = await openSite({ env: { PUBLIC_URL: 'https://samaj.example.org' } });
  const second = await site.anotherAdmin();
  const form = registration({
    name: '<b>Ravi</b> *Kumar*\r\nBcc: x@example.org {name}',
    email: 'ravi@example.org',
  });
  const { id } = await ok(
    site.guest({ 'x-forwarded-host': 'other.example' }).post('/api/registrations', form),
  );

  for (const { email } of [site.admin, second]) {
    const mail = await site.mailbox.waitFor(email, /Ravi/);
    expect(mail.link.split('*').map(decodeURIComponent)).toEqual([
      `https://samaj.example.org/approve-user/${id}`,
      '<b>Ravi<b> Kumar Bcc: x@example.org {name}',
      'ravi@example.org',
    ]);
    expect(mail.recipients).toEqual([email]);
    expect(mail.html).toContain('&#60;b&#62;Ravi');
    expect(mail.html).not.toContain('<b>');
  }

  const { pathname } = new URL((await site.mailbox.waitFor(second.email, /Ravi/)).link);
  expect((await site.admin.get(pathname)).text).toContain('<div id="root">');
  expect((await ok(site.admin.get(`/api/admin/accounts/${id}`))).status).toBe('incoming');
  expect(site.serverLog.join()).toContain('POST /api/registrations');
  expect(site.serverLog.join()).not.toMatch(/ravi|Genda/i);
});

test('several are approved at once, and each is told and offered a WhatsApp message', async () => {
  const site = await openSite();
  const [one, two, already] = [await site.incoming(), await site.incoming(), await site.member()];
  const { told } = await ok(site.admin.post('/api/admin/approvals', { ids: [one.id, two.id, already.id] }));
  expect(told.map(({ name }) => name).sort()).toEqual([one.name, two.name].sort());
  const url = new URL(told.find(({ name }) => name === one.name).whatsAppUrl);
  expect(url.origin + url.pathname).toBe(`https://wa.me/${one.phone.slice(1)}`);
  expect(url.searchParams.get('text')).toContain('You are now a member of Example Samaj');
  expect((await ok(two.get('/api/notices'))).items).toMatchObject([{ title: 'Your membership is approved' }]);
  await site.mailbox.waitFor(two.email, /approved/);
});

test('the user table has 50 rows a page, with those who wait first, and searches', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  await site.member('noClaim', {}, { name: 'Zoë 100%', phone: '+915559876543' });
  await Promise.all(Array.from({ length: 51 }, () => site.incoming()));
  const table = (query) => ok(site.admin.get(`/api/admin/accounts?${new URLSearchParams(query)}`));

  const [first, second] = [await table({}), await table({ page: 9 })];
  expect([first.rows.length, first.pages, first.total, second.page]).toEqual([50, 2, 53, 2]);
  expect(second.rows.map(({ status }) => status)).toEqual(['incoming', 'member', 'member']);
  expect(new Set([...first.rows, ...second.rows].map(({ id }) => id)).size).toBe(53);
  for (const q of ['ZOE', '100% zoe', '%', '055598 76543', '+91 55598-76543'])
    expect((await table({ q })).rows).toMatchObject([{ name: 'Zoë 100%' }]);
  expect((await table({ q: '_' })).total).toBe(0);
});
