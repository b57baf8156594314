import { onTestFinished } from 'vitest';
import { sendReminders } from '../../src/server/community/organising/reminders.ts';
import { fromNow, HOUR } from '../../src/shared/platform/dates.ts';
import { ok } from '../support/client.ts';
import { addEvent, replyTo } from '../support/events.ts';
import { anyPhoto } from '../support/pictures.ts';
import { openPushService } from '../support/push.ts';

/** Notices with their files, and an event of which someone has been reminded. */
export async function fillNews(site) {
  const { admin } = site;
  const reader = await site.member();
  await ok(reader.put('/api/broadcasts/choices', { topic: 'general', channel: 'mail', isWanted: false }));

  const picture = await ok(admin.upload('/api/announcement-files/picture', await anyPhoto()));
  await ok(admin.post('/api/admin/announcements', { title: 'भवन', fileId: picture.id, isPublic: true }));
  const pdf = '%PDF-1.4\nAn agenda\n%%EOF\n';
  const agenda = await ok(admin.upload('/api/announcement-files/pdf', pdf, { field: 'file' }));
  const meeting = { kind: 'meeting', title: 'General meeting', text: 'At ten', fileId: agenda.id };
  const { id } = await ok(admin.post('/api/admin/announcements', meeting));
  await ok(admin.put(`/api/admin/announcements/${id}`, { ...meeting, text: 'At eleven' }));

  // Her answers are not recorded: her subscription ends once this push service is gone.
  const guest = await site.member();
  const newDevice = await openPushService(onTestFinished);
  await ok(guest.post('/api/push/key'));
  await ok(guest.put('/api/push/subscription', newDevice().subscription));
  const tonight = { isPublic: true, startsAt: fromNow(3 * HOUR), endsAt: fromNow(6 * HOUR) };
  await replyTo(site, guest, await addEvent(site, tonight));
  await sendReminders(site.services);
  return [reader];
}
