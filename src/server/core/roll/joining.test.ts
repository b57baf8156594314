import { expect, test } from 'vitest';
import { messagesOf, ok, PASSWORD } from '../../../../test/support/client.ts';
import { tokenOf } from '../../../../test/support/mailbox.ts';
import { textOf } from '../../../../test/support/pdf.ts';
import { openSite } from '../../../../test/support/site.ts';
import { usernameMaker, usernameStemOf } from './usernames.ts';

const joining = { password: PASSWORD, confirmPassword: PASSWORD, agree: true };
const enrol = ({ admin }) =>
  ok(admin.post('/api/admin/enrolments', { name: 'Shri Ramlal Mantri', phone: '5550100001' }));

test.each([
  ['Shri Ramlal Mantri', 'ramlal'],
  ['Smt. Kamala Devi', 'kamala'],
  ['Prof. Dr. R. K. Mohan', 'mohan'],
  ['Shah, Ramesh', 'ramesh'],
  ['Sow. Lata Rao', 'lata'],
  ['Brig. Anil Rao', 'anil'],
  ['Hiteshbhai Patel', 'hitesh'],
  ['Reuben Paul', 'reuben'],
  ['सौ. सुनंदा जोशी', 'sunanda'],
  ['श्री. गणपत राव', 'ganpat'],
  ['श्रीमती अंबिका', 'ambika'],
  ['डॉ. अश्विनी', 'ashwini'],
  ['अॅड. महेंद्र', 'mahendra'],
  ['कु. लक्ष्मी', 'lakshmi'],
  ['श्रीकांत', 'shrikant'],
  ['હિતેશભાઈ', 'hitesh'],
  ['અ.સૌ. રીનાબેન શાહ', 'rina'],
  ['શ્રી જનકરાજ', 'janakraj'],
  ['李', 'member'],
])('%s gets the username %s', (name, username) => expect(usernameStemOf(name)).toBe(username));

test('a long name gives way to its number', () => {
  const usernameFor = usernameMaker([]);
  const usernames = Array.from({ length: 100 }, () => usernameFor('Chandrashekhar'));
  expect([usernames[0], usernames[99]]).toEqual(['chandrashekh', 'chandrashek100']);
});

test('a person can choose another username on joining, if it is free', async () => {
  const site = await openSite();
  const token = tokenOf((await enrol(site)).link);
  const join = (username) => site.guest().post('/api/invitations', { ...joining, token, username });
  expect(messagesOf(await join('asha'))).toHaveProperty('username');
  expect(messagesOf(await join('ram lal'))).toHaveProperty('username');
  await ok(join('mantri'));
  await ok(site.guest().logIn('mantri'));
});

test('a slip has an address and a code to type, which works once and ends its link', async () => {
  const site = await openSite();
  const { link } = await enrol(site);
  const slip = textOf((await site.admin.post('/api/admin/invitations/slips', {})).bytes);
  expect(slip).toContain(`${new URL(link).host}/join`);
  const [code] = /\b\w{4}(-\w{4}){3}\b/.exec(slip);
  const check = (token) => site.guest().post('/api/invitations/check', { token });
  expect(await ok(check(code))).toMatchObject({ username: 'ramlal' });
  await ok(site.guest().post('/api/invitations', { ...joining, token: code.toLowerCase() }));
  expect([(await check(code)).status, (await check(tokenOf(link))).status]).toEqual([410, 410]);
});
