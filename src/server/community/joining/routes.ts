import { isLocalUrl } from '../../../shared/core/roll/roll.ts';
import { readLetterhead } from '../../core/association/letterhead.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { countLeft } from '../../core/send-next/queue.ts';
import { takeStep } from '../../core/send-next/steps.ts';
import { countOf } from '../../platform/db/paging.ts';
import { findRow } from '../../platform/db/rows.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { drawPage } from '../../platform/pdf/draw-page.ts';
import type { Services } from '../../platform/services.ts';
import { confirmRequest, confirmSureMatches, declineRequest } from './decide.ts';
import { findOpenLink, renewLink, switchLink } from './link.ts';
import { listRequests, sureMatches } from './matches.ts';
import type { run } from './poster-task.ts';
import { invitationQueues } from './queues.ts';
import { askToJoin, waitingRequests } from './requests.ts';

export function joiningRoutes(route: Route, services: Services): void {
  const { db, write, config, throttle } = services;
  const queues = invitationQueues(config);

  /** Only wrong tokens count, since a whole hall may open the link from one address. */
  async function isOpen(token: string, ip: string): Promise<boolean> {
    await throttle.check('linkByAddress', ip);
    if (await findRow(db, 'joinLinks', { token, isOn: 1 })) return true;
    await throttle.spend('linkByAddress', ip);
    return false;
  }

  route('POST /api/join-requests/check', async ({ body, request }) => ({
    isOpen: await isOpen(body.token, request.ip),
  }));

  route('POST /api/join-requests', async ({ body, request: { ip } }) => {
    if (!(await isOpen(body.token, ip))) throw new Problem(410, 'joinLinkClosed');
    await throttle.spend('joinRequestByAddress', ip);
    await throttle.spend('joinRequestByPhone', body.phone);
    await write((tx) => askToJoin(tx, body));
  });

  route('GET /api/admin/joining', async () => {
    const today = await readToday(db);
    return {
      link: await findOpenLink(services),
      isLocal: isLocalUrl(config.publicUrl),
      waiting: await countOf(waitingRequests(db)),
      sure: (await sureMatches(db)).length,
      confirmedToSend: await countLeft(db, queues.confirmed, today),
      othersToSend: await countLeft(db, queues.invitations, today),
    };
  });

  route('PUT /api/admin/joining/link', ({ caller, body }) =>
    write((tx) => switchLink(tx, caller, body.isOn)),
  );
  route('POST /api/admin/joining/link/renewal', ({ caller, body }) =>
    write((tx) => renewLink(tx, caller, body.token)),
  );

  route('GET /api/admin/joining/poster.pdf', async ({ reply }) => {
    const link = await findOpenLink(services);
    if (!link) throw new Problem(409, 'joinLinkClosed');
    const pdf = await drawPage<typeof run>('community/joining/poster-task', {
      language: (await readSettings(db)).language,
      letterhead: await readLetterhead(services),
      url: link.url,
    });
    nameDownload(reply, 'poster.pdf');
    return pdf;
  });

  route('GET /api/admin/join-requests', ({ query }) => listRequests(db, query));
  route('POST /api/admin/join-requests/{id}/confirm', ({ caller, params, body }) =>
    write((tx) => confirmRequest(tx, caller, params.id, body)),
  );
  route('POST /api/admin/join-requests/{id}/decline', ({ caller, params }) =>
    write((tx) => declineRequest(tx, caller, params.id)),
  );
  route('POST /api/admin/join-requests/confirm-sure', async ({ caller }) => ({
    count: await confirmSureMatches(services, caller),
  }));

  for (const name of ['confirmed', 'invitations'] as const) {
    route(`POST /api/admin/send-next/${name}`, ({ caller, body }) =>
      write((tx) => {
        tx.markStale('joining');
        return takeStep(tx, queues[name], caller, body.step);
      }),
    );
  }
}
