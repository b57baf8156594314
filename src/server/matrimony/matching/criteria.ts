import { type RawBuilder, sql } from 'kysely';
import type { Criteria } from '../../../shared/matrimony/matching/contract.ts';
import type { CriterionName } from '../../../shared/matrimony/matching/matching.ts';
import { choiceCriteria } from '../../../shared/matrimony/matching/matching.ts';
import { bitsOfPlaces, keysOfWantedPlaces } from '../../../shared/matrimony/profiles/places.ts';
import { ageOn, lastBirthDateFor } from '../../../shared/platform/dates.ts';
import { allOf, anyOf, type Condition } from '../../platform/db/conditions.ts';
import { joinKeys, splitKeys } from '../../platform/db/search.ts';
import type { Row } from '../../platform/db/tables.ts';
import { educationRankOf, thousandsOf } from '../profiles/details.ts';
import { eb } from '../profiles/expressions.ts';
import { keysOfWantedOccupations } from '../profiles/occupations.ts';
import { shortPlaceKey } from '../profiles/place-keys.ts';
import type { PreferenceCopies } from '../profiles/tables.ts';
import type { Viewer } from '../profiles/viewer.ts';

// A condition here is null, neither true nor false, when the answer that it needs was not given.

export type Conditions = Partial<Record<CriterionName, Condition>>;

const NO_LIMIT = 200;

export function preferencesOf({ preferences }: Pick<Row<'profiles'>, 'preferences'>): Criteria {
  return JSON.parse(preferences ?? '{}');
}

type KeysColumn = Extract<keyof Row<'profiles'>, `${string}Keys` | `${string}otraKey`>;

/** For a column that `joinKeys` filled. Keys are letters and digits, so none needs escaping. */
export function hasAnyKey(column: KeysColumn, keys: readonly (string | null)[]): Condition {
  return eb.or(keys.map((key) => eb(column, 'like', key && `%|${key}|%`)));
}

/** Any of the occupations in a list, and each with all of its words. */
export function hasOccupation(text: string): Condition {
  return anyOf(
    keysOfWantedOccupations(text).map((terms) => allOf(terms.map((keys) => hasAnyKey('jobKeys', keys)))),
  );
}

/** What these criteria ask of a profile. Filters, preferences and their explanation all use it. */
export function conditionsFor(criteria: Criteria, today: string): Conditions {
  const { ageMin, ageMax, heightMin, heightMax, place, education, incomeMin } = criteria;
  const places = place ? keysOfWantedPlaces(place) : [];
  const asked: Conditions = {};
  if (ageMin || ageMax)
    asked.age = eb.and([
      eb('birthDate', '>', lastBirthDateFor((ageMax ?? NO_LIMIT) + 1, today)),
      eb('birthDate', '<=', lastBirthDateFor(ageMin ?? 0, today)),
    ]);
  if (heightMin || heightMax)
    asked.height = eb.between('heightInches', heightMin ?? 0, heightMax ?? NO_LIMIT);
  // The bits rule out most rows at once, which halves the time of a filter by several places.
  if (places.length > 0)
    asked.place = eb.and([
      eb(eb('placeBits', '&', bitsOfPlaces(places)), '!=', 0),
      hasAnyKey('placeKeys', places),
    ]);
  if (education) asked.education = eb('educationRank', '>=', educationRankOf(education));
  if (incomeMin) asked.income = eb('incomeThousands', '>=', thousandsOf(incomeMin));
  for (const name of choiceCriteria) if (criteria[name]?.length) asked[name] = eb(name, 'in', criteria[name]);
  return asked;
}

/** What a profile's own preferences ask of the viewer. One that it does not have is null too. */
export function conditionsOnViewer(viewer: Viewer, today: string): Required<Conditions> {
  const places = splitKeys(viewer.placeKeys).map(shortPlaceKey);
  const age = ageOn(today, viewer.birthDate);
  return {
    age: eb('wantAgeMin', '<=', age).and('wantAgeMax', '>=', age),
    height: eb('wantHeightMin', '<=', viewer.heightInches).and('wantHeightMax', '>=', viewer.heightInches),
    place: hasAnyKey('wantPlaceKeys', places),
    education: eb('wantEducationRank', '<=', viewer.educationRank),
    income: eb('wantIncomeThousands', '<=', viewer.incomeThousands),
    maritalStatus: hasAnyKey('wantMaritalStatusKeys', [viewer.maritalStatus]),
    diet: hasAnyKey('wantDietKeys', [viewer.diet]),
    manglik: hasAnyKey('wantManglikKeys', [viewer.manglik]),
  };
}

export function countMet(conditions: Conditions): RawBuilder<number> {
  const points = Object.values(conditions).map((condition) => sql`case when ${condition} then 1 else 0 end`);
  return points.length > 0 ? sql`(${sql.join(points, sql` + `)})` : sql`0`;
}

export function preferenceColumns(
  wanted: Criteria,
  today: string,
): PreferenceCopies & { preferences: string | null } {
  const asked = conditionsFor(wanted, today);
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
