import { type SqlBool, sql } from 'kysely';
import type { Criteria, Fit, Match } from '../../../shared/matrimony/matching/contract.ts';
import type { CriterionName } from '../../../shared/matrimony/matching/matching.ts';
import type { Details } from '../../../shared/matrimony/profiles/profile-details.ts';
import { dateIn } from '../../../shared/platform/dates.ts';
import { readSettings } from '../../core/association/queries.ts';
import type { Db } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/http/problem.ts';
import { gunaMilan } from '../horoscope/guna-milan.ts';
import { horoscopeOf } from '../horoscope/horoscope.ts';
import { detailsOf } from '../profiles/details.ts';
import { visibleTo } from '../profiles/policy.ts';
import { readProfile } from '../profiles/queries.ts';
import type { Viewer } from '../profiles/viewer.ts';
import type { Conditions } from './criteria.ts';
import { conditionsFor, conditionsOnViewer, preferencesOf } from './criteria.ts';
import { gotraClashesWith, gotraVerdict } from './gotra-rule.ts';

async function fitOf(
  db: Db,
  profileId: string,
  wanted: Criteria,
  conditions: Conditions,
  today: string,
): Promise<Fit> {
  const names = Object.keys(conditionsFor(wanted, today)) as CriterionName[];
  if (names.length === 0) return { wanted, results: [] };
  const row = await db
    .selectFrom('profiles')
    .select(names.map((name) => sql<SqlBool | null>`${conditions[name]}`.as(name)))
    .where('id', '=', profileId)
    .executeTakeFirstOrThrow();
  return {
    wanted,
    results: names.map((name) => ({
      name,
      result: row[name] === null ? 'unknown' : row[name] ? 'met' : 'missed',
    })),
  };
}

function gunaMilanOf(own: Details, other: Details): Match['gunaMilan'] {
  const [yours = null, theirs = null] = [horoscopeOf(own), horoscopeOf(other)];
  const [groom, bride] = own.gender === 'Male' ? [yours, theirs] : [theirs, yours];
  return { yours, theirs, score: groom && bride && gunaMilan(groom, bride) };
}

export async function compare(db: Db, viewer: Viewer, profileId: string): Promise<Match> {
  const settings = await readSettings(db);
  const today = dateIn(settings.timeZone);
  const other = await db
    .selectFrom('profiles')
    .select(['details', 'preferences', 'gotraKey', 'mothersGotraKey'])
    .select((eb) => eb.parens(gotraClashesWith(viewer, settings)).as('clashes'))
    .where('id', '=', profileId)
    .where(visibleTo(viewer))
    .executeTakeFirstOrThrow(() => notFound());
  const [yours, theirs] = [preferencesOf(viewer), preferencesOf(other)];

  return {
    yours: await fitOf(db, profileId, yours, conditionsFor(yours, today), today),
    theirs: await fitOf(db, profileId, theirs, conditionsOnViewer(viewer, today), today),
    gotra: gotraVerdict(settings, !!other.clashes, [viewer, other]),
    gunaMilan: settings.gunaMilan
      ? gunaMilanOf(detailsOf(await readProfile(db, viewer.id)), detailsOf(other))
      : undefined,
  };
}
