import { PassThrough } from 'node:stream';
import { reauthenticate } from '../../core/accounts/log-in.ts';
import { createTokens, findLink } from '../../core/accounts/one-time-links.ts';
import { nameDownload } from '../../platform/http/download.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { holdPlace } from '../../platform/queue.ts';
import type { Services } from '../../platform/services.ts';

export function backupsRoutes(route: Route, services: Services): void {
  const { db, write, throttle, logger } = services;

  // Two steps, because a browser can stream a large download to disk only from a plain link.
  route('POST /api/admin/backups', async ({ caller, body }) => {
    // The screen can send this step again, but never learns how the link was answered.
    services.queues.downloads.requireRoom();
    await reauthenticate(services, caller, body.password);
    return write(async (tx) => {
      await tx.log(caller, 'backup.downloaded', null);
      await tx.notifyRestOfCommittee({
        actorId: caller.id,
        code: 'backupDownloaded',
        values: { admin: caller.name },
        path: '/admin/view/logs',
      });
      const [token] = await createTokens(tx, 'backup', [{ accountId: caller.id }]);
      return { url: `/api/admin/backups/${token}` };
    });
  });

  route('GET /api/admin/backups/{token}', async ({ caller, params, reply }) => {
    if ((await findLink(db, 'backup', params.token))?.accountId !== caller.id)
      throw new Problem(410, 'linkInvalid');
    await holdPlace(services.queues.downloads, reply);
    await throttle.spend('downloadByAccount', caller.id);
    const { backUp } = await import('./back-up.ts');
    const download = new PassThrough();
    // A failure cuts the download off, and restore refuses an archive without its checksum.
    backUp(services, download).catch((err: unknown) =>
      logger.warn({ err }, 'a backup download did not finish'),
    );
    const day = new Date().toISOString().slice(0, 10);
    nameDownload(reply, `aangan-${day}.tar.gz`);
    return download;
  });
}
