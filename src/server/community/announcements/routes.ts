import { commitDecision } from '../../core/inbox/decision.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { editAnnouncement, publishNew } from './commands.ts';
import { closeDeathOffer, decline, deleteAnnouncement, publish, withdraw } from './decisions.ts';
import { present, presentToCommittee } from './presenters.ts';
import {
  findShown,
  listAnnouncements,
  listLinkableFunds,
  listShown,
  readAnnouncement,
  requireSwitchedOn,
} from './queries.ts';
import { deleteSubmission, submit } from './submissions.ts';

export function readerRoutes(route: Route, services: Services): void {
  const { db, write, throttle } = services;

  route('GET /api/announcements', ({ query }) => listShown(db, 'members', query.cursor));
  route('GET /api/announcements/{id}', async ({ params }) =>
    present(services, (await findShown(db, 'members', params.id)) ?? notFound()),
  );
  route('GET /api/public-announcements', ({ query }) => listShown(db, 'visitors', query.cursor));
  route('GET /api/public-announcements/{id}', async ({ params }) =>
    present(services, (await findShown(db, 'visitors', params.id)) ?? notFound()),
  );

  route('GET /api/my-announcements', async ({ caller, query }) => {
    await requireSwitchedOn(db);
    return listAnnouncements(db, { accountId: caller.id }, query.cursor);
  });
  route('POST /api/my-announcements', async ({ caller, body }) => {
    // Only a submission that is taken counts, since only that reaches the committee.
    await throttle.check('announcementByAccount', caller.id);
    const id = await write((tx) => submit(tx, caller, body));
    await throttle.spend('announcementByAccount', caller.id);
    return { id };
  });
  route('DELETE /api/my-announcements/{id}', ({ caller, params }) =>
    write((tx) => deleteSubmission(tx, caller, params.id)),
  );
}

export function committeeRoutes(route: Route, services: Services): void {
  const { db, write } = services;

  route('GET /api/admin/announcements', ({ query }) => listAnnouncements(db, {}, query.cursor));
  route('GET /api/admin/announcements/{id}', async ({ params }) =>
    presentToCommittee(services, await readAnnouncement(db, params.id)),
  );
  route('GET /api/admin/announcement-funds', async () => ({ items: await listLinkableFunds(db) }));
  route('POST /api/admin/announcements', async ({ caller, body }) => ({
    id: await write((tx) => publishNew(tx, caller, body)),
  }));
  route('PUT /api/admin/announcements/{id}', ({ caller, params, body }) =>
    write((tx) => editAnnouncement(tx, caller, params.id, body)),
  );
  route('POST /api/admin/announcements/{id}/publish', ({ caller, params, body }) =>
    commitDecision(services, (tx) => publish(tx, caller, params.id, body.version)),
  );
  route('POST /api/admin/announcements/{id}/decline', ({ caller, params, body }) =>
    commitDecision(services, (tx) => decline(tx, caller, params.id, body.reason)),
  );
  route('POST /api/admin/announcements/{id}/withdraw', ({ caller, params }) =>
    write((tx) => withdraw(tx, caller, params.id)),
  );
  route('DELETE /api/admin/announcements/{id}/death-offer', ({ params }) =>
    write((tx) => closeDeathOffer(tx, params.id)),
  );
  route('DELETE /api/admin/announcements/{id}', ({ caller, params }) =>
    write((tx) => deleteAnnouncement(tx, caller, params.id)),
  );
}
