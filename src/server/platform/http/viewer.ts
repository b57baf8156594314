import type { Gender } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { AnyRow } from '../db/database.ts';
import { Fragment, fragment, rowsOf } from '../db/fragment.ts';
import type { Db, Row } from '../db/tables.ts';
import { Problem } from './problem.ts';

const names = [
  'id',
  'accountId',
  'number',
  'review',
  'availability',
  'gender',
  'birthDate',
  'placeKeys',
  'heightInches',
  'educationRank',
  'incomeThousands',
  'maritalStatus',
  'diet',
  'manglik',
  'gotraKey',
  'mothersGotraKey',
  'preferences',
  'approvedAt',
  'browsedAt',
  'newSince',
] as const;
/** Under other names, so that one statement can read them beside an account's. */
export const viewerColumns: Fragment = new Fragment(
  names.map((name) => `profiles."${name}" as "my${name}"`).join(', '),
);
const aliases = names.map((name) => [name, `my${name}`] as const);

/** The approved, open profile for which a member is looking. */
export type Viewer = Pick<Row<'profiles'>, (typeof names)[number]> & {
  number: number;
  gender: Gender;
  birthDate: string;
  approvedAt: string;
};

/**
 * The profile named by `?as=`, or the oldest approved one that is open. Whoever is hidden does not look:
 * a paused or closed profile is no viewer, and an account with a suspended profile has none.
 */
function chooseViewer(
  rows: AnyRow[],
  as: unknown,
): Viewer | 'profileNotHeld' | 'notSubscribed' | 'profilePaused' {
  if (as !== undefined && !rows.some((row) => row.myid === as)) return 'profileNotHeld';
  const approved = rows.filter((row) => row.myreview === 'approved' && (as ?? row.myid) === row.myid);
  if (approved.length === 0 || rows.some((row) => row.myreview === 'suspended')) return 'notSubscribed';
  const open = approved.find((row) => row.myavailability === 'open');
  if (!open) return 'profilePaused';
  const viewer: AnyRow = {};
  for (const [name, alias] of aliases) viewer[name] = open[alias];
  return viewer as Viewer;
}

/** From the `viewerColumns` of an account's profiles, oldest first. */
export function viewerAmong(rows: AnyRow[], as: unknown): Viewer {
  const viewer = chooseViewer(rows, as);
  if (typeof viewer === 'string') throw new Problem(403, viewer);
  return viewer;
}

function ownProfiles(db: Db, accountId: string): Promise<AnyRow[]> {
  return rowsOf(
    db,
    fragment`select ${viewerColumns} from profiles where "accountId" = ${accountId} order by "createdAt"`,
  );
}

export async function findViewer(db: Db, accountId: string, as?: string): Promise<Viewer | undefined> {
  const viewer = chooseViewer(await ownProfiles(db, accountId), as);
  return typeof viewer === 'string' ? undefined : viewer;
}

/** For a request that an owner or an admin may make without a viewer. Naming another's profile is still refused. */
export async function findRequestedViewer(
  db: Db,
  accountId: string,
  as?: string,
): Promise<Viewer | undefined> {
  const viewer = chooseViewer(await ownProfiles(db, accountId), as);
  if (viewer === 'profileNotHeld') throw new Problem(404, viewer);
  return typeof viewer === 'string' ? undefined : viewer;
}

export async function readViewer(db: Db, accountId: string, as?: string): Promise<Viewer> {
  return viewerAmong(await ownProfiles(db, accountId), as);
}
