import { badgePath } from '../../../shared/matrimony/meet/serials.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Services } from '../../platform/services.ts';
import { readMeet } from '../meet/queries.ts';
import type { Entries } from '../meet/shown.ts';
import { detailsOf } from '../profiles/details.ts';
import { firstNameOf } from './first-name.ts';

/** All that a badge says. Anyone in the hall can read it, so it has no surname, phone or birth date. */
export interface Badge {
  serial: number;
  firstName: string;
  town: string;
  link: string;
}

export interface Badges {
  title: string;
  association: string;
  badges: Badge[];
}

export async function readBadges(
  { db, config }: Services,
  meetId: string,
  entries: Entries,
): Promise<Badges> {
  const rows = await entries
    .select(['serial', 'profiles.details'])
    .orderBy('serial')
    .$narrowType<{ serial: number }>()
    .execute();
  return {
    title: (await readMeet(db, meetId)).title,
    association: (await readSettings(db)).name,
    badges: rows.map((row) => {
      const { name, fathersName, location } = detailsOf(row);
      const link = config.publicUrl + badgePath(meetId, row.serial);
      return { serial: row.serial, firstName: firstNameOf(name, fathersName), town: location, link };
    }),
  };
}
