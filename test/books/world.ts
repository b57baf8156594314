import { expect } from 'vitest';
import { seededRandom } from '../../src/server/platform/seeded-random.ts';
import { ok } from '../support/client.ts';
import { addFund } from '../support/donations.ts';
import { addClass, enrol } from '../support/dues.ts';
import { addEvent } from '../support/events.ts';
import { openSite } from '../support/site.ts';
import { Model } from './model.ts';

/** Around the ends of years, where a fault would show. The last is in the future for half of the run. */
const days = [
  '2024-04-01',
  '2025-03-31',
  '2025-04-01',
  '2025-11-15',
  '2026-03-30',
  '2026-03-31',
  '2026-04-01',
];

/** A site with members who owe dues and an event's fee, and all that the steps share. */
export async function openWorld(seed) {
  const site = await openSite({ env: { RATE_LIMITS: 'off', SMTP_URL: '' } });
  const { admin } = site;
  const [random, model] = [seededRandom(seed), new Model()];
  await ok(admin.patch('/api/admin/settings', { hasDonations: true }));
  await addClass(site, { fromYear: 2023 });
  const funds = [await addFund(admin), await addFund(admin, { name: 'Hall' })];
  const event = { id: await addEvent(site, { adultFeePaise: 20_000 }), feePaise: 40_000 };
  const members = [];
  for (let count = 0; count < 8; count++) {
    const member = await site.member();
    const [person] = (await ok(admin.get(`/api/admin/payer-search?q=${member.phone.slice(3)}`))).items;
    await enrol(site, person.id, { joinedOn: '2023-06-01' });
    await ok(member.put(`/api/calendar/events/${event.id}/reply`, { adults: 2 }));
    members.push(Object.assign(member, { personId: person.id }));
  }

  /** Whether it succeeded. `mustSucceed` is the model's word, or undefined where either answer is right. */
  async function attempt(path, body, mustSucceed) {
    const { status, text, body: answer } = await admin.post(`/api/admin/${path}`, body);
    const said = `${path} ${JSON.stringify(body)} gave ${status} ${text}`;
    expect([200, 204, 400, 409], said).toContain(status);
    if (mustSucceed !== undefined) expect(status < 300, said).toBe(mustSucceed);
    return status < 300 && (answer ?? true);
  }

  const anyDay = (from = '') => random.pick(days.filter((day) => day >= from));
  const pastDay = () => random.pick(days.filter((day) => day <= model.today));
  return { site, random, model, funds, event, members, attempt, anyDay, pastDay, shownCredits: [] };
}
