import type { BatchPhotos } from '../../../shared/matrimony/photo-import/contract.ts';
import { photoImportLimits } from '../../../shared/matrimony/photo-import/limits.ts';
import { DAY } from '../../../shared/platform/dates.ts';
import { findRow } from '../../platform/db/rows.ts';
import type { Db, Row } from '../../platform/db/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { notFound, Problem } from '../../platform/http/problem.ts';
import { unconfirmed } from '../prepared/queries.ts';
import { presentPhoto } from '../profiles/presenters.ts';
import { answersIn } from '../profiles/stored-draft.ts';
import type { Candidate } from './match.ts';

export const KEPT_FOR = photoImportLimits.keptDays * DAY;

async function readBatch(db: Db, id: string): Promise<Row<'profileBatches'>> {
  return (await findRow(db, 'profileBatches', { id })) ?? notFound();
}

export async function readOpenBatch(db: Db, id: string): Promise<Row<'profileBatches'>> {
  const batch = await readBatch(db, id);
  if (batch.undoneAt) throw new Problem(409, 'photosOfUndoneBatch');
  return batch;
}

export interface ImportedPerson extends Candidate {
  profileId: string;
  isInBatch: boolean;
}

/** Confirmed profiles and other batches are listed too, or their photos would go to a namesake's draft. */
export async function listCandidates(db: Db, batchId: string | null): Promise<ImportedPerson[]> {
  const rows = await db
    .selectFrom('importedBiodatas')
    .innerJoin('profiles', 'profiles.id', 'importedBiodatas.profileId')
    .select(['profiles.id', 'draft', 'details', 'batchId', 'sheetNumber'])
    .execute();
  return rows.map((row) => ({
    profileId: row.id,
    name: answersIn(row).name ?? '',
    isInBatch: row.batchId === batchId,
    serial: row.batchId === batchId ? row.sheetNumber : null,
  }));
}

async function listDrafts(db: Db, batchId: string): Promise<BatchPhotos['drafts']> {
  const drafts = unconfirmed(db).where('preparedProfiles.batchId', '=', batchId);
  const photos = await drafts
    .innerJoin('photos', 'photos.profileId', 'profiles.id')
    .leftJoin('importedPhotos', 'importedPhotos.id', 'photos.id')
    .select(['photos.id', 'photos.profileId', 'turns', 'sourceDigest'])
    .orderBy('position')
    .execute();
  const photosOf = groupBy(photos, ({ profileId }) => [profileId]);
  const rows = await drafts
    .leftJoin('importedBiodatas', 'importedBiodatas.profileId', 'profiles.id')
    .select(['profiles.id', 'draft', 'details', 'sheetNumber'])
    .orderBy('preparedProfiles.searchKey')
    .orderBy('profiles.id')
    .execute();
  return rows.map((row) => {
    const { name = '', birthDate, location, fathersName } = answersIn(row);
    return {
      profileId: row.id,
      name,
      serial: row.sheetNumber,
      about: [birthDate?.slice(0, 4), location, fathersName].filter(Boolean).join(' · '),
      photos: (photosOf.get(row.id) ?? []).map((photo) => ({
        ...presentPhoto(photo),
        isImported: photo.sourceDigest !== null,
      })),
    };
  });
}

export async function readBatchPhotos(db: Db, batchId: string): Promise<BatchPhotos> {
  await readBatch(db, batchId);
  const held = await db
    .selectFrom('importedPhotos')
    .select(['id', 'name', 'reason', 'heldAt'])
    .where('batchId', '=', batchId)
    .where('file', 'is not', null)
    .$narrowType<{ reason: NonNullable<Row<'importedPhotos'>['reason']>; heldAt: string }>()
    .orderBy('heldAt')
    .orderBy('id')
    .execute();
  return {
    drafts: await listDrafts(db, batchId),
    unmatched: held.map(({ heldAt, ...photo }) => ({
      ...photo,
      cardUrl: `/api/admin/photo-imports/${batchId}/photos/${photo.id}`,
      erasedAt: new Date(Date.parse(heldAt) + KEPT_FOR).toISOString(),
    })),
  };
}
