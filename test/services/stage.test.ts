import { expect, test } from 'vitest';
import { fromNow, HOUR } from '../../src/shared/platform/dates.ts';
import { Client, ok } from '../support/client.ts';
import { addMeet, arrive, enter, freeze } from '../support/meet.ts';
import { started, startedSite, storage } from '../support/site.ts';
import { openProjector, stagePath } from '../support/stage.ts';

test('two operators at two processes advance the stage once, and a projector at either hears', async () => {
  const shared = (await storage()).env;
  const site = await startedSite({ ...shared, DATA_DIR: (await storage('')).dataDir });
  const other = await started({ ...shared, DATA_DIR: (await storage('')).dataDir });
  const operators = [site.admin, new Client(other.url, { cookie: site.admin.cookie })];
  const id = await addMeet(site, { startsAt: fromNow(HOUR), endsAt: fromNow(9 * HOUR) });
  const people = [await site.bride(), await site.bride(), await site.groom()];
  for (const person of people) await enter(person, id);
  await freeze(site, id);
  for (const { profileId } of people) await arrive(site, id, profileId);
  const projectors = await Promise.all(operators.map((operator) => openProjector(operator, id)));

  for (const after of [0, 1, 2]) {
    const { version } = await ok(projectors[0].look());
    const waiting = projectors.map((projector) => ok(projector.look({ version })));
    const presses = [...operators, ...operators].map((operator) =>
      ok(operator.post(`${stagePath(id)}/moves`, { after, move: 'next' })),
    );
    expect((await Promise.all(presses)).filter(({ hasMoved }) => hasMoved)).toHaveLength(1);
    expect((await Promise.all(waiting)).map(({ position }) => position)).toEqual([after, after]);
  }
});
