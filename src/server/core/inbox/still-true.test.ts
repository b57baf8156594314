import { expect, test } from 'vitest';
import { ok } from '../../../../test/support/client.ts';
import { openSite } from '../../../../test/support/site.ts';

test('a former admin is not told that they are one', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const person = await site.anotherAdmin();
  await ok(site.admin.delete(`/api/admin/admins/${person.id}`));
  const texts = (await ok(person.get('/api/notices'))).items.map(({ text }) => text);
  expect(texts.filter((text) => /admins? of/.test(text))).toEqual([expect.stringContaining('removed you')]);
});
