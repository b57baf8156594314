import { expect, onTestFinished, test } from 'vitest';
import { ok } from './support/client.ts';
import { addEvent, replyTo } from './support/events.ts';
import { openSite } from './support/site.ts';

async function listen(person) {
  const stream = await person.listen();
  onTestFinished(stream.close);
  return stream;
}

test('an event names only what went stale, and only to those whom it concerns', async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const [waiting, bystander] = [await site.incoming(), await site.member()];
  const [own, other, admins] = [await listen(waiting), await listen(bystander), await listen(site.admin)];
  await ok(site.admin.post(`/api/admin/accounts/${waiting.id}/approve`));
  await ok(site.admin.patch('/api/admin/settings', { feePaise: 100 }));

  await expect.poll(other.topics).toEqual(['association']);
  await expect.poll(() => new Set(own.topics())).toEqual(new Set(['session', 'association']));
  await expect
    .poll(() => new Set(admins.topics()))
    .toEqual(new Set(['logs', 'mails', 'accounts', 'register', 'association']));
  expect(admins.text).not.toContain(waiting.id);

  await replyTo(site, bystander, await addEvent(site));
  await expect.poll(other.topics).toContain('ownReply');
  await expect.poll(admins.topics).toContain('eventReplies');
  expect([...own.topics(), ...admins.topics()]).not.toContain('ownReply');
});

test("a demoted admin's stream falls silent, and a removed member's ends", async () => {
  const site = await openSite({ env: { SMTP_URL: '' } });
  const second = await site.anotherAdmin();
  const stream = await listen(second);
  await ok(site.admin.delete(`/api/admin/admins/${second.id}`));
  await expect.poll(stream.topics).toContain('session');
  await ok(site.admin.patch('/api/admin/settings', { feePaise: 100 }));
  await expect.poll(stream.topics).toContain('association');

  stream.text = '';
  await site.incoming();
  await ok(site.admin.delete(`/api/admin/accounts/${second.id}`));
  await expect.poll(() => stream.hasEnded).toBe(true);
  expect(stream.topics()).toEqual(['session']);
});
