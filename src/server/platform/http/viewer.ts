import type { Gender } from '../../../shared/rules/profile-fields.ts';
import { columns, fragment, rowsOf } from '../db/fragment.ts';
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
const viewerColumns = columns(...names);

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
async function chooseViewer(
  db: Db,
  accountId: string,
  as?: string,
): Promise<Viewer | 'notSubscribed' | 'profilePaused'> {
  const own = await rowsOf<Pick<Viewer, 'id' | 'review'>>(
    db,
    fragment`select ${viewerColumns} from profiles where "accountId" = ${accountId} order by "createdAt"`,
  );
  const approved = own.filter(({ id, review }) => review === 'approved' && (as ?? id) === id) as Viewer[];
  if (approved.length === 0 || own.some(({ review }) => review === 'suspended')) return 'notSubscribed';
  return approved.find(({ availability }) => availability === 'open') ?? 'profilePaused';
}

export async function findViewer(db: Db, accountId: string, as?: string): Promise<Viewer | undefined> {
  const viewer = await chooseViewer(db, accountId, as);
  return typeof viewer === 'string' ? undefined : viewer;
}

export async function readViewer(db: Db, accountId: string, as?: string): Promise<Viewer> {
  const viewer = await chooseViewer(db, accountId, as);
  if (typeof viewer === 'string') throw new Problem(403, viewer);
  return viewer;
}
