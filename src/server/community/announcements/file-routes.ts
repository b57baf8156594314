import { PDF_MEGABYTES } from '../../../shared/community/announcements/rules.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Route } from '../../platform/http/router.ts';
import { photoRenditions } from '../../platform/images/renditions.ts';
import type { Services } from '../../platform/services.ts';
import { keepUpload, readPdf, sendFile } from './files.ts';
import { type Audience, findShown, requireSwitchedOn } from './queries.ts';
import type { StoredFile } from './tables.ts';

function managesNotices({ permissions }: Caller): boolean {
  return permissions.includes('announcements.manage');
}

export function fileRoutes(route: Route, services: Services): void {
  const { db, throttle } = services;

  async function readFile(id: string): Promise<StoredFile> {
    return (await findRow(db, 'announcementFiles', { id })) ?? notFound();
  }

  async function requireShown({ announcementId }: StoredFile, audience: Audience): Promise<void> {
    if (!(await findShown(db, audience, announcementId ?? ''))) notFound();
  }

  async function admitUploader(caller: Caller): Promise<void> {
    if (!managesNotices(caller)) await requireSwitchedOn(db);
    await throttle.spend('announcementFileByAccount', caller.id);
  }

  route('GET /api/announcement-files/{id}', async ({ caller, params, reply }) => {
    const file = await readFile(params.id);
    const isTheirs = file.announcementId ? managesNotices(caller) : file.accountId === caller.id;
    if (!isTheirs) await requireShown(file, 'members');
    return sendFile(services, reply, file);
  });
  route('GET /api/public-announcement-files/{id}', async ({ params, request, reply }) => {
    const file = await readFile(params.id);
    await requireShown(file, 'visitors');
    await throttle.spend('announcementFileByAddress', request.ip);
    return sendFile(services, reply, file);
  });

  route('POST /api/announcement-files/picture', async ({ caller, upload }) => {
    await admitUploader(caller);
    return keepUpload(services, caller.id, 'picture', (await upload(photoRenditions)).full);
  });
  route('POST /api/announcement-files/pdf', async ({ caller, uploadToDisk }) => {
    await admitUploader(caller);
    return keepUpload(services, caller.id, 'pdf', await readPdf(await uploadToDisk(PDF_MEGABYTES)));
  });
}
