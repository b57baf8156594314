import { expect, test } from 'vitest';
import { Client, ok } from '../support/client.ts';
import { addEvent } from '../support/events.ts';
import { openGate, passOf } from '../support/gate.ts';
import { started, startedSite, storage } from '../support/site.ts';

test('scans at once, at two processes, admit a pass once', async () => {
  // No file is stored, so the two need share no bucket.
  const { env } = await storage();
  const site = await startedSite(env);
  const other = await started({ ...env, DATA_DIR: (await storage('')).dataDir });
  const [id, member] = [await addEvent(site), await site.member()];
  await ok(member.put(`/api/calendar/events/${id}/reply`, { adults: 6 }));
  const { code } = await passOf(member, id);
  const organisers = [site.admin, new Client(other.url, { cookie: site.admin.cookie })];
  const gates = await Promise.all(organisers.map((organiser) => openGate(organiser, id)));

  for (const admitted of [0, 2, 4]) {
    const scans = Array.from({ length: 12 }, (_, index) => gates[index % 2].admit(code, 2, { admitted }));
    const statuses = (await Promise.all(scans)).map(({ status }) => status);
    expect(statuses.sort()).toEqual([200, ...Array(11).fill(409)]);
  }
  await Promise.all(
    gates.map((gate) => ok(gate.send('walk-ins', { id: 'same', name: 'Neel Rao', heads: 1 }))),
  );
  for (const gate of gates)
    expect((await ok(gate.send('state'))).count).toMatchObject({ inside: 7, awaited: 0 });
});
