import type { ReportNote } from '../../../shared/matrimony/safety/contract.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { profilesOfLinkedAccounts } from '../profiles/linked-accounts.ts';

type Report = Pick<Row<'reports'>, 'reporterId' | 'ownerId' | 'notes' | 'theirNote'>;

async function notesSent(
  db: Db,
  by: ReportNote['by'],
  fromAccountId: string,
  toAccountId: string,
): Promise<ReportNote[]> {
  const interests = await db
    .selectFrom('interests')
    .select(['note', 'replyNote', 'createdAt'])
    .where('fromId', 'in', profilesOfLinkedAccounts(db, fromAccountId))
    .where('toId', 'in', profilesOfLinkedAccounts(db, toAccountId))
    .orderBy('round')
    .execute();
  return interests.flatMap(({ note, replyNote, createdAt: at }): ReportNote[] => [
    { by, text: note, at },
    { by: by === 'reporter' ? 'reported' : 'reporter', text: replyNote ?? '', at },
  ]);
}

/** Adds to a report's copy every note that the two families have sent each other, withdrawn or not. */
export async function withLatestNotes(db: Db, report: Report): Promise<Pick<Report, 'notes' | 'theirNote'>> {
  const { reporterId, ownerId } = report;
  const sent = ownerId
    ? [
        ...(await notesSent(db, 'reported', ownerId, reporterId)),
        ...(await notesSent(db, 'reporter', reporterId, ownerId)),
      ]
    : [];
  const all = [...notesOf(report), ...sent].filter(({ text }) => text);
  const notes = [...new Map(all.map((note) => [JSON.stringify(note), note])).values()].sort((one, other) =>
    one.at.localeCompare(other.at),
  );
  const theirs = notes.filter(({ by }) => by === 'reported').map(({ text }) => text);
  // An older report has one note and no list, and that note's interest may have been erased.
  const older = report.notes === null && report.theirNote && !theirs.includes(report.theirNote);
  if (older) return { notes: null, theirNote: [report.theirNote, ...theirs].join('\n\n') };
  return { notes: JSON.stringify(notes), theirNote: theirs.join('\n\n') };
}

export function notesOf({ notes }: Pick<Report, 'notes'>): ReportNote[] {
  return JSON.parse(notes ?? '[]');
}
