import type {
  AnnouncementFile,
  AnnouncementView,
  ManagedAnnouncement,
} from '../../../shared/community/announcements/contract.ts';
import { id as idField } from '../../../shared/platform/fields.ts';
import { translatorOf } from '../../../shared/platform/translator.ts';
import { readSettings, readToday } from '../../core/association/queries.ts';
import { peopleSeenBy } from '../../core/people/policy.ts';
import { listRows } from '../../platform/db/rows.ts';
import type { LinkPreview } from '../../platform/http/link-preview.ts';
import type { Services } from '../../platform/services.ts';
import { versionOfContent } from './content.ts';
import { findShown, isSwitchedOn, listLinkableFunds, summarise } from './queries.ts';
import type { Announcement } from './tables.ts';
import { headlineOf, ritesOf, shareTextOf } from './words.ts';

export async function present(
  { db, config }: Services,
  row: Announcement,
): Promise<AnnouncementView & ReturnType<typeof summarise>> {
  const { name, language } = await readSettings(db);
  const files = await listRows(db, 'announcementFiles', { announcementId: row.id });
  const fileOf = (fileId: string | null): AnnouncementFile | null =>
    files.find(({ id }) => id === fileId) ?? null;
  const versions = await db
    .selectFrom('announcementVersions')
    .selectAll()
    .where('announcementId', '=', row.id)
    .orderBy('shownFrom', 'desc')
    .execute();
  return {
    ...row,
    ...summarise(row, await readToday(db)),
    isPublic: !!row.isPublic,
    file: fileOf(row.fileId),
    rites: ritesOf(row),
    fund: (await listLinkableFunds(db)).find(({ id }) => id === row.fundId) ?? null,
    versions: versions.map((version) => ({ ...version, file: fileOf(version.fileId) })),
    shareText: shareTextOf(translatorOf(language), row, name, config.publicUrl),
  };
}

export async function presentToCommittee(
  services: Services,
  row: Announcement,
): Promise<ManagedAnnouncement> {
  const { db } = services;
  const submitter = await peopleSeenBy(db, { as: 'committee' }, await readToday(db))
    .select('name')
    .where('accountId', '=', row.accountId ?? '')
    .executeTakeFirst();
  return {
    ...(await present(services, row)),
    endsOn: row.endsOn ?? '',
    fundId: row.fundId ?? '',
    submittedBy: submitter?.name ?? null,
    contactsGoOn: row.contactsGoOn,
    offersDeath: row.kind === 'condolence' && row.status === 'published' && row.offerClosedAt === null,
    version: versionOfContent(row),
  };
}

/** Any but a public notice shows the association's name alone. WhatsApp keeps a preview for good, so it has no contact. */
export async function previewAnnouncement(
  { db }: Services,
  query: URLSearchParams,
): Promise<LinkPreview | undefined> {
  if (!(await isSwitchedOn(db))) return undefined;
  const { name, language } = await readSettings(db);
  const row = await findShown(db, 'visitors', idField.safeParse(query.get('id')).data ?? '');
  if (!row) return { title: name, text: '' };
  const text = row.kind === 'condolence' ? '' : row.text;
  return { title: `${headlineOf(translatorOf(language), row)} · ${name}`, text };
}
