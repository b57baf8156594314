import { badgePath } from '../../../shared/matrimony/meet/serials.ts';
import { readSettings } from '../../core/association/queries.ts';
import { readName } from '../../core/roll/roll-names.ts';
import type { Services } from '../../platform/services.ts';
import { readMeet } from '../meet/queries.ts';
import type { Entries } from '../meet/shown.ts';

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

/** Passes over titles and initials: Dr. R. Sudha is Sudha. */
function firstNameOf(name: string): string {
  const words = readName(name).name.split(/(?<=\.) ?| /);
  return words.find((word) => !/^[a-z]$|\.$/i.test(word)) ?? name;
}

export async function readBadges(
  { db, config }: Services,
  meetId: string,
  entries: Entries,
): Promise<Badges> {
  const rows = await entries
    .select(['serial', 'profiles.name', 'location'])
    .orderBy('serial')
    .$castTo<{ serial: number; name: string; location: string }>()
    .execute();
  return {
    title: (await readMeet(db, meetId)).title,
    association: (await readSettings(db)).name,
    badges: rows.map(({ serial, name, location }) => ({
      serial,
      firstName: firstNameOf(name),
      town: location,
      link: config.publicUrl + badgePath(meetId, serial),
    })),
  };
}
