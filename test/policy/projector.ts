import { expect } from 'vitest';
import { ok } from '../support/client.ts';
import { openProjector } from '../support/stage.ts';

/** The projector's link as a viewer. Every entry of the model has arrived, and nobody is skipped. */
export async function inspectProjector(world) {
  const { site, model, markers } = world;
  world.projector ??= await openProjector(site.admin, model.meetId);
  const queued = model.shownAtMeet().filter(({ stage }) => stage);
  const show = await ok(world.projector.look());
  const shows = queued.map(({ profile }) => [profile.name, profile.job]);
  expect(markers.faultsIn(JSON.stringify(show), { shows }), 'the projector').toEqual([]);
  expect(show.order.toSorted()).toEqual(queued.map(({ serial }) => serial).toSorted());

  for (const entry of model.meetEntries) {
    const { status, bytes } = await world.projector.photo(entry.serial);
    const isShown = queued.includes(entry) && entry.screenPhoto;
    expect(status, `the projector's photo of ${entry.profile.label}`).toBe(isShown ? 200 : 404);
    if (!isShown) continue;
    expect(bytes.equals(entry.profile.bytes.card)).toBe(true);
    world.reached.add('project a photo');
  }
}
