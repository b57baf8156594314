import type { HouseholdView, PersonView } from '../../../shared/core/people/views.ts';
import { ageOn } from '../../../shared/platform/dates.ts';
import { formatDate, today } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';

export function relationWord({ relation, gender }: Pick<PersonView, 'relation' | 'gender'>): string {
  return relation ? t(`people.relation.${relation}`, { gender: gender ?? 'other' }) : '';
}

/** For the confirmation of an erasure. */
export function whoFollows({ relation }: Pick<PersonView, 'relation'>): string {
  return relation === 'head' ? t('people.headErased') : '';
}

export function nameOf({ name, isDeceased }: Pick<PersonView, 'name' | 'isDeceased'>): string {
  return isDeceased ? t('people.late', { name }) : name;
}

export function formatYearOrDate(date: string | null): string {
  return date && date.length > 4 ? formatDate(date) : (date ?? '');
}

export function ageText({ birthDate, isDeceased }: Pick<PersonView, 'birthDate' | 'isDeceased'>): string {
  if (!birthDate || isDeceased) return '';
  const age = Math.max(0, ageOn(today(), birthDate));
  return t(birthDate.length > 4 || age === 0 ? 'people.age' : 'people.aboutAge', { age });
}

export function placeOf({ area, city }: Pick<HouseholdView, 'area' | 'city'>): string {
  return [...new Set([area, city])].filter(Boolean).join(', ');
}

/** Those that are known, on one line. */
export function dotted(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
