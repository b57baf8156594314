import { commitDecision } from '../../core/inbox/decision.ts';
import type { Route } from '../../platform/http/router.ts';
import type { Services } from '../../platform/services.ts';
import { subscriberRoutes } from '../profiles/subscriber-route.ts';
import { block, listBlocks, unblock } from './blocks.ts';
import { listPastContacts } from './past-contacts.ts';
import { countUnreadable } from './recusal.ts';
import { closeReport, listReports, report, suspendReported } from './reports.ts';

export function safetyRoutes(route: Route, services: Services): void {
  const { db, write, throttle } = services;
  const subscriberRoute = subscriberRoutes(route, db);

  subscriberRoute('POST /api/blocks', ({ viewer, body }) => write((tx) => block(tx, viewer, body.profileId)));
  route('GET /api/blocks', async ({ caller }) => ({ items: await listBlocks(db, caller.id) }));
  route('DELETE /api/blocks/{id}', ({ caller, params }) => write((tx) => unblock(tx, caller.id, params.id)));

  route('POST /api/reports', async ({ caller, body }) => {
    await throttle.spend('reportByAccount', caller.id);
    await write((tx) => report(tx, caller, body));
  });
  route('GET /api/dealings', async ({ caller }) => ({ items: await listPastContacts(db, caller.id) }));
  route('GET /api/admin/reports', async ({ caller, query }) => ({
    ...(await listReports(db, caller, query)),
    needsAnotherAdmin: (await countUnreadable(db)) > 0,
  }));
  route('POST /api/admin/reports/{id}/close', ({ caller, params, body }) =>
    commitDecision(services, (tx) => closeReport(tx, caller, params.id, body.reason)),
  );
  route('POST /api/admin/reports/{id}/suspend', ({ caller, params }) =>
    commitDecision(services, (tx) => suspendReported(tx, caller, params.id)),
  );
}
