import { whoIsOnStage } from '../../src/server/matrimony/stage/on-stage.ts';
import { ok } from '../support/client.ts';
import { addMeet, arrive, enter, entryOf, freeze } from '../support/meet.ts';
import { move } from '../support/stage.ts';

// One meet runs through the whole history. An entry is `{ profile, serial, stage, screenPhoto, by, isWithdrawn }`.

export async function openMeet({ site, model }) {
  model.meetId = await addMeet(site);
  await freeze(site, model.meetId);
}

/** Differs whenever a seat or a place on the stage does. */
export function stateOfMeet({ model }) {
  const shown = model.shownAtMeet();
  return model.meetEntries.map((entry) => [shown.includes(entry), entry.isWithdrawn, entry.stage]).join();
}

/** After each act. A closed profile gives up its seat for good, and consents do not pass to a new owner. */
export function followEntries({ model }) {
  for (const entry of model.meetEntries) {
    const { review, availability, owner } = entry.profile;
    if (review === 'deleted' || !['open', 'paused'].includes(availability)) entry.isWithdrawn = true;
    if (entry.isWithdrawn || entry.by !== owner) Object.assign(entry, { stage: false, screenPhoto: false });
  }
}

/** Most of those who have never registered do so and arrive, and the stage moves on. */
export async function goOnWithMeet({ site, model, reached }) {
  const { meetId } = model;
  for (const [place, profile] of model.profiles.entries()) {
    const hasEntry = model.meetEntries.some((entry) => entry.profile === profile);
    if (hasEntry || place % 5 === 4 || model.isAway(profile)) continue;
    const consents = { stage: place % 4 !== 3, screenPhoto: place % 2 === 0 };
    await enter(
      Object.assign(Object.create(profile.owner.client), { profileId: profile.id }),
      meetId,
      consents,
    );
    await arrive(site, meetId, profile.id);
    const { serial } = await entryOf(site, meetId, profile.id);
    model.meetEntries.push({ profile, serial, by: profile.owner, ...consents });
  }
  for (let moves = 0; moves < 2; moves++) {
    if ((await whoIsOnStage(site.services.db, meetId)).next) await ok(move(site.admin, meetId, 'next'));
  }
  // The numbers are no secret. Whom each family may see behind them is for the model to say.
  model.aroundStage = await whoIsOnStage(site.services.db, meetId);
  const onStage = model.shownAtMeet().find(({ serial }) => serial === model.aroundStage.onStage);
  if (onStage && model.seenBy(onStage.profile).some(({ owner }) => model.hasSeat(owner)))
    reached.add('follow the stage');
  return { concerns: model.accounts, changesMeet: true };
}
