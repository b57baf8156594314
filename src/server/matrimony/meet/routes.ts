import { readTranslator } from '../../core/association/queries.ts';
import { commitDecision } from '../../core/inbox/decision.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { sheetFile } from '../../platform/spreadsheets/sheet-file.ts';
import { entryOf, listOwnCandidates, presentCandidate, presentInFull, readCandidate } from './candidates.ts';
import { saveOnWord, setArrived, withdrawForFamily } from './desk.ts';
import { readOwnCandidate, saveEntry, withdrawEntry } from './entries.ts';
import { listEntries } from './list.ts';
import { presentMeet, presentToConvenor, saveMeet } from './meets.ts';
import { freezeMeet } from './numbering.ts';
import { allMeets, listComingMeets, readMeet } from './queries.ts';
import { entriesSheet } from './sheet.ts';

export function familyRoutes(route: Route, services: Services): void {
  const { db, write } = services;
  route('GET /api/meets', async ({ caller }) => {
    const items = (await listComingMeets(db)).map(async (meet) => ({
      ...(await presentMeet(services, meet)),
      candidates: (await listOwnCandidates(db, meet.id, caller.id)).map(presentCandidate),
    }));
    return { items: await Promise.all(items) };
  });
  route('GET /api/meets/{id}', async ({ caller, params }) => {
    const meet = await presentMeet(services, await readMeet(db, params.id));
    const own = await listOwnCandidates(db, meet.id, caller.id);
    const candidates = await Promise.all(own.map((row) => presentInFull(services, row)));
    // The owner's own phone is for the desk, and not for a partner.
    return { ...meet, candidates: candidates.map((one) => ({ ...one, owner: { ...one.owner, phone: '' } })) };
  });
  route('PUT /api/meets/{id}/entries/{profileId}', ({ caller, params: { id, profileId }, body }) =>
    write(async (tx) => {
      await saveEntry(
        tx,
        caller,
        await readMeet(tx.db, id),
        await readOwnCandidate(tx.db, id, caller, profileId),
        body,
      );
      return entryOf(await readCandidate(tx.db, id, profileId)) ?? notFound();
    }),
  );
  route('DELETE /api/meets/{id}/entries/{profileId}', ({ caller, params: { id, profileId } }) =>
    write(async (tx) =>
      withdrawEntry(
        tx,
        caller,
        await readMeet(tx.db, id),
        await readOwnCandidate(tx.db, id, caller, profileId),
      ),
    ),
  );
}

export function convenorRoutes(route: Route, services: Services): void {
  const { db, write } = services;
  route('GET /api/admin/meets', async () => {
    const meets = await allMeets(db).orderBy('startsAt', 'desc').execute();
    return { items: await Promise.all(meets.map((meet) => presentMeet(services, meet))) };
  });
  route('PUT /api/admin/meets/{id}', ({ caller, params, body }) =>
    write((tx) => saveMeet(tx, caller, params.id, body)),
  );
  route('GET /api/admin/meets/{id}', async ({ params }) =>
    presentToConvenor(services, await readMeet(db, params.id)),
  );
  route('POST /api/admin/meets/{id}/freeze', ({ caller, params }) =>
    write((tx) => freezeMeet(tx, caller, params.id)),
  );

  route('GET /api/admin/meets/{id}/entries', async ({ params, query }) =>
    listEntries(db, await readMeet(db, params.id), query),
  );
  route('GET /api/admin/meets/{id}/candidates/{profileId}', async ({ params }) =>
    presentInFull(services, await readCandidate(db, (await readMeet(db, params.id)).id, params.profileId)),
  );
  route('POST /api/admin/meets/{id}/entries', async ({ caller, params, body }) => {
    const { told } = await commitDecision(services, (tx) => saveOnWord(tx, caller, params.id, body));
    // The last message is the one about this act. Earlier ones give a number, or tell others of a seat.
    return { told: told.slice(-1) };
  });
  route('DELETE /api/admin/meet-entries/{id}', async ({ caller, params }) => {
    const { told } = await commitDecision(services, (tx) => withdrawForFamily(tx, caller, params.id));
    return { told: told.slice(-1) };
  });
  route('PUT /api/admin/meet-entries/{id}/arrival', ({ caller, params, body }) =>
    write((tx) => setArrived(tx, caller, params.id, body.isArrived)),
  );

  route('POST /api/admin/meets/{id}/sheet', async ({ caller, params, body: { format }, reply }) => {
    const meet = await readMeet(db, params.id);
    const file = await sheetFile(
      reply,
      'meet-entries',
      format,
      await entriesSheet(db, await readTranslator(db, caller), meet),
    );
    await write((tx) => tx.log(caller, 'meet.exported', null, { title: meet.title }));
    return file;
  });
}
