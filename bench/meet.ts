// A meet of 750 candidates, with the limits on and one address. 500 phones and a projector follow the stage as the
// screens do, and then the badges are made. Times count from the operator's request.

import { Agent, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../src/server/config.ts';
import { withServices } from '../src/server/open.ts';
import { newId } from '../src/server/platform/ids.ts';
import { serialAfter } from '../src/shared/matrimony/meet/serials.ts';
import { fromNow, HOUR } from '../src/shared/platform/dates.ts';
import { Client, ok } from '../test/support/client.ts';
import { addMeet } from '../test/support/meet.ts';
import { textOf } from '../test/support/pdf.ts';
import { started } from '../test/support/site.ts';
import { openProjector, stagePath } from '../test/support/stage.ts';
import { listedProfiles, signIn } from './server/crowd.ts';
import { withPeakMemory } from './support/memory.ts';
import { seededDemo } from './support/seeded.ts';
import { median } from './support/timing.ts';

const CANDIDATES = 750;
const PHONES = 500;
const ADVANCES = 10;
/** As in the web app's `platform/live.ts`. */
const BATCH_DELAY = 150;

/** Straight into the tables, since so many registrations and log-ins would take longer than what is measured. */
async function fillMeet({ db, now }, config, meetId) {
  const profiles = await listedProfiles(db)
    .innerJoin('accounts', 'accounts.id', 'profiles.accountId')
    .select(['profiles.id', 'profiles.gender', 'accountId'])
    .where('username', 'like', 'family%')
    .limit(CANDIDATES)
    .execute();
  const given = { Female: 0, Male: 0 };
  const cookies = [];
  for (const { id: profileId, gender, accountId } of profiles) {
    const id = newId();
    const heads = { adults: 1, children: 0, guests: 2 };
    const fees = { adultFeePaise: 0, childFeePaise: 0, guestFeePaise: 0, feePaise: 0 };
    const reply = { id, eventId: meetId, answeredById: accountId, isByCommittee: 0, status: 'going' };
    await db
      .insertInto('eventReplies')
      .values({ ...reply, ...heads, ...fees, answeredAt: now })
      .execute();
    const entry = { id, meetId, profileId, replyId: id, serial: serialAfter(gender, given[gender]++) };
    const times = { stageAt: now, screenPhotoAt: now, arrivedAt: now, createdAt: now };
    await db
      .insertInto('meetEntries')
      .values({ ...entry, ...times })
      .execute();
    cookies.push((await signIn({ db, now }, config, accountId)).cookie);
  }
  const numbered = { frozenAt: now, womenNumbered: given.Female, menNumbered: given.Male };
  await db.updateTable('meets').set(numbered).where('id', '=', meetId).execute();
  return cookies;
}

/** It uses node:http, since 500 uses of `fetch` would take more of the machine than the server does. */
async function openPhone(url, meetId, cookie) {
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const request = (path) =>
    new Promise((resolve, reject) =>
      get(url + path, { agent, headers: { cookie } }, resolve).on('error', reject),
    );
  const stream = (await request('/api/events')).on('error', () => {});
  const look = async () => json(await request(`/api/meets/${meetId}/hall`));
  let hear = () => {};
  stream.on('data', (chunk) => chunk.includes('data: stage\n') && hear());
  await look();
  return async function seeAdvance() {
    await new Promise((resolve) => (hear = resolve));
    await sleep(BATCH_DELAY);
    const { onStage } = await look();
    return { ...onStage, at: performance.now() };
  };
}

async function advance(admin, meetId, phones, projector, after) {
  const { version, slidesVersion } = await ok(projector.look());
  const projected = ok(projector.look({ version, slidesVersion })).then((show) => ({
    ...show,
    at: performance.now(),
  }));
  const seen = Promise.all(phones.map((seeAdvance) => seeAdvance()));
  await sleep(300);
  const began = performance.now();
  const { stage } = await ok(admin.post(`${stagePath(meetId)}/moves`, { after, move: 'next' }));
  const [answers, { order, position, at }] = [await seen, await projected];
  expect([...new Set([order[position], ...answers.map(({ serial }) => serial)])]).toEqual([
    stage.onStage.serial,
  ]);
  expect(answers.filter(({ profile }) => profile).length).toBeGreaterThan(PHONES / 3);
  return { lastPhone: Math.max(...answers.map((answer) => answer.at)) - began, projector: at - began };
}

async function makeBadges(admin, meetId) {
  const began = performance.now();
  const path = `/api/admin/meets/${meetId}/pdfs`;
  let badges = await ok(admin.post(path, { kind: 'badges' }));
  while (badges.status === 'making') {
    await sleep(100);
    [badges] = (await ok(admin.get(path))).items;
  }
  const { bytes } = await admin.get(`/api/admin/meet-pdfs/${badges.id}/meet.pdf`);
  return { bytes, seconds: (performance.now() - began) / 1000 };
}

test('a meet with a full hall', { timeout: 300_000 }, async () => {
  const env = { ...(await seededDemo('sqlite', 1000)), RATE_LIMITS: 'on' };
  const server = await started(env);
  const admin = new Client(server.url);
  await ok(admin.logIn('admin@example.org'));
  const meetId = await addMeet({ admin }, { startsAt: fromNow(HOUR), endsAt: fromNow(9 * HOUR) });
  const cookies = await withServices(readConfig(env), ({ write, config }) =>
    write((tx) => fillMeet(tx, config, meetId)),
  );
  const { waiting } = await ok(admin.get(stagePath(meetId)));
  expect(waiting).toHaveLength(CANDIDATES);
  const projector = await openProjector(admin, meetId);

  const advances = [];
  const { result: badges, peak } = await withPeakMemory(server.child.pid, async () => {
    const phones = [];
    for (const cookie of cookies.slice(0, PHONES)) phones.push(await openPhone(server.url, meetId, cookie));
    for (let after = 0; after < ADVANCES; after++)
      advances.push(await advance(admin, meetId, phones, projector, after));
    return makeBadges(admin, meetId);
  });

  for (const who of ['lastPhone', 'projector']) {
    const times = advances.map((one) => Math.round(one[who]));
    console.log(`${who}: ${median(times)} ms median, ${Math.max(...times)} ms worst, of ${times.join(' ')}`);
    expect.soft(Math.max(...times), who).toBeLessThan(1000);
  }
  console.log(`${CANDIDATES} badges: ${badges.seconds.toFixed(1)} s. Peak ${peak} MB.`);
  const printed = new Set((await textOf(badges.bytes)).match(/\d+/g));
  expect(waiting.filter(({ serial }) => !printed.has(String(serial)))).toEqual([]);
  expect.soft(badges.seconds).toBeLessThan(30);
  expect.soft(peak).toBeLessThan(512);
});
