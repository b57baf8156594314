import { sql } from 'kysely';
import type { TrackedAnnouncement } from '../../../shared/community/announcements/contract.ts';
import { findAssociation, readSettings, readToday } from '../../core/association/queries.ts';
import { decodeCursor, encodeCursor } from '../../platform/db/cursor.ts';
import { findRow, listRows } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import type { Fund } from '../donations/tables.ts';
import type { Announcement } from './tables.ts';

const PAGE = 20;

export type Audience = 'members' | 'visitors';

export async function isSwitchedOn(db: Db): Promise<boolean> {
  return (await findAssociation(db))?.settings.hasAnnouncements ?? false;
}

export async function requireSwitchedOn(db: Db): Promise<void> {
  if (!(await isSwitchedOn(db))) notFound();
}

export async function readAnnouncement(db: Db, id: string): Promise<Announcement> {
  return (await findRow(db, 'announcements', { id })) ?? notFound();
}

function shownTo(audience: Audience): Partial<Announcement> {
  return { status: 'published', ...(audience === 'visitors' && { isPublic: 1 }) };
}

function hasEnded({ endsOn }: Announcement, today: string): boolean {
  return endsOn !== null && endsOn < today;
}

/** The one rule for a notice's page, files, preview and mail. */
export async function findShown(db: Db, audience: Audience, id: string): Promise<Announcement | undefined> {
  if (!(await isSwitchedOn(db))) return undefined;
  const found = await findRow(db, 'announcements', { id, ...shownTo(audience) });
  return found && !hasEnded(found, await readToday(db)) ? found : undefined;
}

export function summarise(row: Announcement, today: string): TrackedAnnouncement {
  return { ...row, isPinned: !!row.isPinned, hasEnded: hasEnded(row, today) };
}

interface Page {
  items: TrackedAnnouncement[];
  next: string | null;
}

/** Waiting ones come first, then pinned ones, and then the newest. */
export async function listAnnouncements(
  db: Db,
  which: Partial<Announcement>,
  cursor: string | undefined,
): Promise<Page> {
  const [today, after] = [await readToday(db), decodeCursor(cursor)];
  const isCurrent = sql<boolean>`("endsOn" is null or "endsOn" >= ${today})`;
  const place = sql<string>`(case when status = 'waiting' then '2'
    when status = 'published' and "isPinned" = 1 and ${isCurrent} then '1' else '0' end || "listedAt")`;
  const rows = await db
    .selectFrom('announcements')
    .selectAll()
    .select(place.as('place'))
    .where((eb) => eb.and(which))
    .$if(which.status === 'published', (query) => query.where(isCurrent))
    .$if(!!after, (query) => query.where(sql<boolean>`(${place}, id) < (${after?.[0]}, ${after?.[1]})`))
    .orderBy('place', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE + 1)
    .execute();
  const last = rows.length > PAGE ? rows[PAGE - 1] : undefined;
  return {
    items: rows.slice(0, PAGE).map((row) => summarise(row, today)),
    next: last ? encodeCursor([last.place, last.id]) : null,
  };
}

export async function listShown(db: Db, audience: Audience, cursor: string | undefined): Promise<Page> {
  await requireSwitchedOn(db);
  return listAnnouncements(db, shownTo(audience), cursor);
}

/** Those whose page is open to gifts. */
export async function listLinkableFunds(db: Db): Promise<Fund[]> {
  if (!(await readSettings(db)).hasDonations) return [];
  return listRows(db, 'funds', { hasAppeal: 1, isClosed: 0 });
}
