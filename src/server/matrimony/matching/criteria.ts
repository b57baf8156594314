import type { SqlBool } from 'kysely';
import type { Criteria } from '../../../shared/matrimony/matching/contract.ts';
import type { CriterionName } from '../../../shared/matrimony/matching/matching.ts';
import { choiceCriteria } from '../../../shared/matrimony/matching/matching.ts';
import { bitsOfPlaces, keysOfWantedPlaces } from '../../../shared/matrimony/profiles/places.ts';
import { ageOn, lastBirthDateFor } from '../../../shared/platform/dates.ts';
import { anyOf, type Fragment, fragment, isAmong, joined, padded } from '../../platform/db/fragment.ts';
import { joinKeys } from '../../platform/db/search.ts';
import type { Row } from '../../platform/db/tables.ts';
import { educationRankOf, thousandsOf } from '../profiles/details.ts';
import { shortPlaceKey } from '../profiles/place-keys.ts';
import type { PreferenceCopies } from '../profiles/tables.ts';
import type { Viewer } from '../profiles/viewer.ts';

// A condition here is null, neither true nor false, when the answer that it needs was not given.

type Condition = Fragment<SqlBool>;
export type Conditions = Partial<Record<CriterionName, Condition>>;

type Pad = (keys: string[]) => string[];

const NO_LIMIT = 200;

export function preferencesOf({ preferences }: Pick<Row<'profiles'>, 'preferences'>): Criteria {
  return JSON.parse(preferences ?? '{}');
}

/** For a column that `joinKeys` filled. Keys are letters and digits, so none needs escaping. */
export function hasAnyKey(column: Fragment, keys: readonly (string | null)[]): Condition {
  return anyOf(keys.map((key) => fragment`${column} like ${key && `%|${key}|%`}`));
}

function placesIn({ place }: Criteria): string[] {
  return place ? keysOfWantedPlaces(place) : [];
}

function namesAskedBy(criteria: Criteria, places: string[]): CriterionName[] {
  const names: CriterionName[] = [];
  if (criteria.ageMin || criteria.ageMax) names.push('age');
  if (criteria.heightMin || criteria.heightMax) names.push('height');
  if (places.length > 0) names.push('place');
  if (criteria.education) names.push('education');
  if (criteria.incomeMin) names.push('income');
  return names.concat(choiceCriteria.filter((name) => criteria[name]?.length));
}

/** A condition for every criterion. One that is not asked is never true. */
function conditionsOf(
  criteria: Criteria,
  places: string[],
  today: string,
  pad: Pad = (keys) => keys,
): Required<Conditions> {
  const { ageMin, ageMax, heightMin, heightMax, education, incomeMin } = criteria;
  const earliest = ageMin || ageMax ? lastBirthDateFor((ageMax ?? NO_LIMIT) + 1, today) : null;
  const shortest = heightMin ?? (heightMax ? 0 : null);
  return {
    age: fragment`("birthDate" > ${earliest} and "birthDate" <= ${lastBirthDateFor(ageMin ?? 0, today)})`,
    height: fragment`"heightInches" between ${shortest} and ${heightMax ?? NO_LIMIT}`,
    place: fragment`("placeBits" & ${bitsOfPlaces(places)} <> 0 and ${hasAnyKey(fragment`"placeKeys"`, pad(places))})`,
    education: fragment`"educationRank" >= ${education ? educationRankOf(education) : null}`,
    income: fragment`"incomeThousands" >= ${incomeMin ? thousandsOf(incomeMin) : null}`,
    maritalStatus: isAmong(fragment`"maritalStatus"`, pad(criteria.maritalStatus ?? [])),
    diet: isAmong(fragment`diet`, pad(criteria.diet ?? [])),
    manglik: isAmong(fragment`manglik`, pad(criteria.manglik ?? [])),
  };
}

/** What these criteria ask of a profile. Filters, preferences and their explanation all use it. */
export function askedBy(criteria: Criteria, today: string): Conditions {
  const places = placesIn(criteria);
  const names = namesAskedBy(criteria, places);
  if (names.length === 0) return {};
  const conditions = conditionsOf(criteria, places, today);
  return Object.fromEntries(names.map((name) => [name, conditions[name]]));
}

/** What a profile's own preferences ask of the viewer. One that it does not have is null too. */
export function askedOf(viewer: Viewer, today: string, pad: Pad = (keys) => keys): Required<Conditions> {
  const places = viewer.placeKeys?.split('|').filter(Boolean).map(shortPlaceKey) ?? [];
  return {
    age: fragment`${ageOn(today, viewer.birthDate)} between "wantAgeMin" and "wantAgeMax"`,
    height: fragment`${viewer.heightInches} between "wantHeightMin" and "wantHeightMax"`,
    place: hasAnyKey(fragment`"wantPlaceKeys"`, pad(places)),
    education: fragment`"wantEducationRank" <= ${viewer.educationRank}`,
    income: fragment`"wantIncomeThousands" <= ${viewer.incomeThousands}`,
    maritalStatus: hasAnyKey(fragment`"wantMaritalStatusKeys"`, [viewer.maritalStatus]),
    diet: hasAnyKey(fragment`"wantDietKeys"`, [viewer.diet]),
    manglik: hasAnyKey(fragment`"wantManglikKeys"`, [viewer.manglik]),
  };
}

export function countMet(conditions: Conditions): Fragment<number> {
  const points = Object.values(conditions).map(
    (condition) => fragment`case when ${condition} then 1 else 0 end`,
  );
  return points.length > 0 ? fragment`(${joined(points, ' + ')})` : fragment`0`;
}

/** The counts on a card. Their text hardly varies from viewer to viewer, so it stays prepared. */
export function countsOfFit(
  viewer: Viewer,
  today: string,
): { yours: number; yoursMet: Fragment<number>; theirsMet: Fragment<number> } {
  const criteria = preferencesOf(viewer);
  const places = placesIn(criteria);
  return {
    yours: namesAskedBy(criteria, places).length,
    yoursMet: countMet(conditionsOf(criteria, places, today, padded)),
    theirsMet: countMet(askedOf(viewer, today, padded)),
  };
}

export function preferenceColumns(
  wanted: Criteria,
  today: string,
): PreferenceCopies & { preferences: string | null } {
  const asked = askedBy(wanted, today);
  const wantCount = Object.keys(asked).length;
  const keys = (name: (typeof choiceCriteria)[number]): string | null =>
    asked[name] ? joinKeys(wanted[name] ?? []) : null;
  return {
    preferences: wantCount > 0 ? JSON.stringify(wanted) : null,
    wantCount: wantCount || null,
    wantAgeMin: asked.age ? (wanted.ageMin ?? 0) : null,
    wantAgeMax: asked.age ? (wanted.ageMax ?? NO_LIMIT) : null,
    wantHeightMin: asked.height ? (wanted.heightMin ?? 0) : null,
    wantHeightMax: asked.height ? (wanted.heightMax ?? NO_LIMIT) : null,
    wantPlaceKeys: asked.place ? joinKeys(keysOfWantedPlaces(wanted.place ?? '').map(shortPlaceKey)) : null,
    wantEducationRank: wanted.education ? educationRankOf(wanted.education) : null,
    wantIncomeThousands: wanted.incomeMin ? thousandsOf(wanted.incomeMin) : null,
    wantMaritalStatusKeys: keys('maritalStatus'),
    wantDietKeys: keys('diet'),
    wantManglikKeys: keys('manglik'),
  };
}
