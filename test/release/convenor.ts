import { ok } from '../support/client.ts';
import { addHousehold } from '../support/households.ts';
import { addMeet, arrive, enter, freeze } from '../support/meet.ts';
import { anyPhoto } from '../support/pictures.ts';
import { move, openProjector } from '../support/stage.ts';
import { sendTable } from '../support/tables.ts';
import { until } from '../support/wait.ts';
import { zipOf } from '../support/zip.ts';

async function importBiodatas({ admin }) {
  const sheet = 'Name,Gender,DOB,Mobile\nRiddhi Kale,F,01/02/1997,5550200001';
  const { batchId } = await ok(sendTable(admin, '/api/admin/profile-imports', sheet));
  const path = `/api/admin/photo-imports/${batchId}`;
  const zip = zipOf([
    ['Riddhi Kale.jpg', await anyPhoto()],
    ['nobody.jpg', await anyPhoto()],
  ]);
  await ok(admin.upload(`${path}/zip`, zip, { field: 'zip' }));
  await until(async () => (await ok(admin.get(`${path}/progress`))).items[0].status === 'done', 'the zip');
}

/** Imported biodatas, a profile whose manager has died, and a meet that is under way. */
export async function fillConvenorsWork(site) {
  const { admin } = site;
  await ok(admin.post('/api/admin/questions', { id: 'devak', topic: 'devak' }));
  await importBiodatas(site);

  const { people } = await addHousehold(site, [{ account: await site.bride({ managedBy: 'parent' }) }]);
  await ok(admin.post(`/api/admin/people/${people[0].id}/death`, {}));

  const [meetId, candidates] = [await addMeet(site), [await site.bride(), await site.groom()]];
  for (const candidate of candidates) await enter(candidate, meetId);
  await freeze(site, meetId);
  for (const { profileId } of candidates) await arrive(site, meetId, profileId);
  await ok(move(admin, meetId, 'next'));
  await openProjector(admin, meetId);
  return candidates;
}
