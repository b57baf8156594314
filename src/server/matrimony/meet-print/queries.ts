import type { MeetPdfKind } from '../../../shared/matrimony/meet-print/kinds.ts';
import { countOf } from '../../platform/db/paging.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { readDesign } from '../booklet/design.ts';
import { type Entries, shownEntries } from '../meet/shown.ts';

const narrowed: Record<MeetPdfKind, (shown: Entries) => Entries> = {
  booklet: (shown) => shown.where('bookletAt', 'is not', null).where('lateAt', 'is', null),
  supplement: (shown) => shown.where('bookletAt', 'is not', null).where('lateAt', 'is not', null),
  badges: (shown) => shown,
  lateBadges: (shown) => shown.where('lateAt', 'is not', null),
  // It is printed before anyone has arrived.
  hostSheet: (shown) => shown.where('stageAt', 'is not', null),
};

/** The one rule for who may be in each kind of PDF. */
export function printableEntries(db: Db, meetId: string, kind: MeetPdfKind): Entries {
  return narrowed[kind](shownEntries(db, meetId));
}

export function printableEntriesIn(db: Db, { id, meetId, kind }: Row<'meetPdfs'>): Entries {
  const held = db.selectFrom('meetPdfEntries').select('meetPdfEntries.profileId').where('pdfId', '=', id);
  return printableEntries(db, meetId, kind).where('profiles.id', 'in', held);
}

/** How many a booklet or supplement would print with no photo. The other kinds have no place for one. */
export async function countWithoutPhoto(db: Db, meetId: string, kind: MeetPdfKind): Promise<number> {
  if (kind !== 'booklet' && kind !== 'supplement') return 0;
  const entries = printableEntries(db, meetId, kind);
  if (!(await readDesign(db)).photos) return countOf(entries);
  return countOf(entries.where((eb) => eb('bookletPhotoAt', 'is', null).or('profiles.photoId', 'is', null)));
}
