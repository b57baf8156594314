import { randomUUID } from 'node:crypto';
import { fromNow, HOUR } from '../../src/shared/platform/dates.ts';
import { ok } from './client.ts';
import { eventBody, setEvent } from './events.ts';

/** Gives the id of a free meet that is under way, unless times are given. */
export async function addMeet(site, given = {}) {
  const id = randomUUID();
  await ok(site.admin.put(`/api/admin/meets/${id}`, eventBody({ title: 'Parichay Sammelan', ...given })));
  if (!given.startsAt) await setEvent(site, id, { startsAt: fromNow(-HOUR), endsAt: fromNow(8 * HOUR) });
  return id;
}

/** Registers the member's profile, with every consent unless told otherwise, and gives its entry. */
export function enter(member, meetId, given = {}) {
  const body = { booklet: true, stage: true, screenPhoto: true, ...given };
  return ok(member.put(`/api/meets/${meetId}/entries/${member.profileId}`, body));
}

export function freeze(site, meetId) {
  return ok(site.admin.post(`/api/admin/meets/${meetId}/freeze`));
}

export async function entryOf(site, meetId, profileId) {
  return (await ok(site.admin.get(`/api/admin/meets/${meetId}/candidates/${profileId}`))).entry;
}

export async function arrive(site, meetId, profileId, isArrived = true) {
  const { id } = await entryOf(site, meetId, profileId);
  await ok(site.admin.put(`/api/admin/meet-entries/${id}/arrival`, { isArrived }));
}
