import type { AnnouncementInput } from '../../../shared/community/announcements/contract.ts';
import { CONTACT_DAYS } from '../../../shared/community/announcements/rules.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { readToday } from '../../core/association/queries.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db } from '../../platform/db/tables.ts';
import { invalid } from '../../platform/http/problem.ts';
import { versionOf } from '../../platform/versions.ts';
import { listLinkableFunds } from './queries.ts';
import type { Announcement, Content } from './tables.ts';
import { ritesOf } from './words.ts';

/** A rite any later is a slip in the year, and would keep the family's phone on show until then. */
const FURTHEST_RITE_DAYS = 366;

function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function versionOfContent(content: Content): string {
  const { kind, title, text, fileId, rites, contactName, contactPhone, address } = content;
  const { isPinned, isPublic, endsOn, fundId } = content;
  const words = { kind, title, text, fileId, rites, contactName, contactPhone, address };
  return versionOf({ ...words, isPinned, isPublic, endsOn, fundId });
}

/** Drops what the kind has no use for, which a form may hold from an earlier choice. */
export function contentOf(input: AnnouncementInput, before?: Announcement): Content {
  const kind = before?.tellingId ? before.kind : input.kind;
  const { rites, contactName, contactPhone, address } =
    kind === 'condolence' ? input : { rites: [], contactName: '', contactPhone: '', address: '' };
  return {
    kind,
    title: input.title,
    text: input.text,
    fileId: input.fileId || null,
    rites: JSON.stringify(rites),
    contactName,
    contactPhone,
    address,
    isPinned: Number(input.isPinned),
    isPublic: Number(input.isPublic),
    endsOn: input.endsOn || null,
    fundId: (kind === 'appeal' && input.fundId) || null,
  };
}

/** An end date, fund or file that an edit leaves as it was is not questioned. */
export async function checkContent(
  db: Db,
  accountId: string,
  content: Content,
  before?: Announcement,
): Promise<void> {
  const today = await readToday(db);
  const isCondolence = content.kind === 'condolence';
  const hasLostContacts = before?.kind === 'condolence' && before.contactPhone === '';
  const changed = (field: 'endsOn' | 'fundId' | 'fileId'): string | null =>
    content[field] === before?.[field] ? null : content[field];
  const [endsOn, fundId, fileId] = [changed('endsOn'), changed('fundId'), changed('fileId')];
  const faults: [field: string, code: ErrorCode, isFound: unknown][] = [
    ['title', 'answerRequired', !content.title],
    ['text', 'answerRequired', !isCondolence && !content.text && !content.fileId],
    ['contactPhone', 'phoneRequired', isCondolence && !content.contactPhone && !hasLostContacts],
    ['endsOn', 'noticeEndPast', endsOn && endsOn < today],
    ['fundId', 'fundHasNoPage', fundId && !(await listLinkableFunds(db)).some(({ id }) => id === fundId)],
    [
      'fileId',
      'attachmentGone',
      fileId && !(await findRow(db, 'announcementFiles', { id: fileId, accountId })),
    ],
  ];
  for (const [index, { date }] of ritesOf(content).entries())
    faults.push([`rites.${index}.date`, 'riteTooFar', date > daysAfter(today, FURTHEST_RITE_DAYS)]);
  const errors = faults.flatMap(([field, code, isFound]) => (isFound ? [{ field, code }] : []));
  if (errors.length > 0) throw invalid(errors);
}

/** Counted from the last rite, or from the day of the notice if that is later or there is none. */
export function dayContactsGo(content: Content, listedOn: string): string | null {
  if (content.kind !== 'condolence') return null;
  const days = [listedOn, ...ritesOf(content).map(({ date }) => date)].sort();
  return daysAfter(days.at(-1) ?? listedOn, CONTACT_DAYS);
}
