import sharp from 'sharp';
import { expect, test } from 'vitest';
import { amountInWords } from '../src/server/core/payments/amount-in-words.ts';
import { catalogues } from '../src/shared/platform/catalogues.ts';
import { translatorOf } from '../src/shared/platform/translator.ts';
import { ok } from './support/client.ts';
import { quartered, quarters, quartersOf } from './support/pictures.ts';
import { openSite } from './support/site.ts';

const { hi, mr, gu } = catalogues;

test("everyone is written to in their own language, or else the association's", async () => {
  const site = await openSite({ association: { language: 'mr' } });
  const [chose, didNot] = [await site.incoming({ language: 'gu' }), await site.incoming()];
  await ok(site.admin.put('/api/account/language', { language: 'hi' }));
  expect((await site.guest().get('/login')).text).toContain('<html lang="mr"');

  for (const [person, { mails }] of [
    [chose, gu],
    [didNot, mr],
  ]) {
    const { told } = await ok(site.admin.post(`/api/admin/accounts/${person.id}/approve`));
    const { subject, action, text } = mails.memberApproved;
    expect((await site.mailbox.waitFor(person.email, subject)).text).toContain(action);
    expect((await ok(person.get('/api/notices'))).items[0].title).toBe(subject);
    expect(decodeURIComponent(told[0].whatsAppUrl)).toContain(text.replace('{association}', 'Example Samaj'));
  }

  const entry = hi.log.member.approved.replace('{name}', didNot.name);
  expect((await ok(site.admin.get(`/api/admin/logs?q=${entry}`))).rows[0].information).toBe(entry);
});

test("the standard privacy notice is translated, and an association's own words are not", async () => {
  const { admin } = await openSite();
  const inHindi = () => ok(admin.get('/api/terms?language=hi'));
  const parts = ['privacy', 'register', 'books', 'news', 'events', 'optional'];
  const standard = parts.map((part) => hi.firstTerms[`${part}Notice`]).join('\n\n');
  expect((await inHindi()).privacyNotice).toBe(standard.replaceAll('{association}', 'Example Samaj'));
  await ok(admin.post('/api/admin/terms', { privacyNotice: 'Ours', termsOfUse: 'Ours too' }));
  expect(await inHindi()).toMatchObject({ privacyNotice: 'Ours', termsOfUse: 'Ours too' });
});

test('amounts in words follow each language', () => {
  const inWords = (language) => amountInWords(translatorOf(language), 2_501_00);
  expect(inWords('hi')).toMatch(/दो हज़?ार पा[ँं]च सौ एक/u);
  expect(inWords('mr')).toContain('दोन हजार पाचशे एक');
  expect(inWords('gu')).toMatch(/બે હજાર પાંચ ?સો એક/);
  for (const { pdf } of [hi, mr, gu]) expect(new Set(pdf.amount.upTo99.split(',')).size).toBe(100);
});

test("the home-screen icon is the association's logo", async () => {
  const { admin } = await openSite();
  const largest = async () =>
    (await admin.get((await ok(admin.get('/api/manifest.webmanifest'))).icons.at(-1).src)).bytes;
  expect(await sharp(await largest()).metadata()).toMatchObject({ width: 512, height: 512 });
  await ok(
    admin.upload('/api/admin/settings/logo', await quartered(400, 400).png().toBuffer(), {
      method: 'PUT',
      field: 'image',
    }),
  );
  expect((await quartersOf(await largest()))[0][0]).toBeCloseTo(quarters.topLeft[0], -1.3);
});
