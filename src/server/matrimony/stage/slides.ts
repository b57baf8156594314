import { NOT_APPLICABLE, NOT_KNOWN } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Slide } from '../../../shared/matrimony/stage/contract.ts';
import { ageOn, dateIn } from '../../../shared/platform/dates.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import { digestOf } from '../../platform/ids.ts';
import type { Entries } from '../meet/shown.ts';
import { detailsOf } from '../profiles/details.ts';
import { callableEntries } from './queries.ts';

function ifKnown(text = ''): string {
  return text === NOT_KNOWN || text === NOT_APPLICABLE ? '' : text;
}

/** By serial number. The consent to the stage lists these facts, so the two change together. */
export async function slidesOf(db: Db, entries: Entries): Promise<Slide[]> {
  const today = dateIn((await readSettings(db)).timeZone);
  const rows = await entries
    .leftJoin('photos', 'photos.id', 'profiles.photoId')
    .select(['serial', 'screenPhotoAt', 'profiles.details', 'photos.file'])
    .$narrowType<{ serial: number }>()
    .orderBy('serial')
    .execute();
  return rows.map((row) => {
    const details = detailsOf(row);
    return {
      serial: row.serial,
      name: details.name,
      town: details.location,
      age: ageOn(today, details.birthDate),
      heightInches: details.heightInches,
      education: ifKnown(details.education) || ifKnown(details.educationLevel),
      work: ifKnown(details.job),
      gotra: ifKnown(details.gotra),
      photo: row.screenPhotoAt && row.file ? digestOf(row.file).slice(0, 8) : null,
    };
  });
}

export async function agreedPhotoFile(db: Db, meetId: string, serial: number): Promise<string | undefined> {
  const photo = await callableEntries(db, meetId)
    .innerJoin('photos', 'photos.id', 'profiles.photoId')
    .select('photos.file')
    .where('serial', '=', serial)
    .where('screenPhotoAt', 'is not', null)
    .executeTakeFirst();
  return photo?.file;
}
