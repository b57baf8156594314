import type { Selection } from '../../../shared/community/register/contract.ts';
import {
  dateFilters,
  endsOf,
  type FilterName,
  filterNames,
  NOT_FILLED,
  shownPeople,
  suggestedFilters,
  yesOrNoFilters,
} from '../../../shared/community/register/filters.ts';
import { fieldKey, genders } from '../../../shared/core/people/person.ts';
import type { FieldView } from '../../../shared/core/people/views.ts';
import type { StandingFilter } from '../../core/people/slots.ts';
import { formatYearOrDate } from '../../core/people/words.ts';
import { t } from '../../platform/translate.ts';
import type { Option } from '../../platform/ui/fields.tsx';

export interface Filter {
  /** Its name in the address. */
  key: string;
  label: string;
  kind: 'text' | 'date' | 'age' | 'choice';
  options?: Option[];
  /** What the route of suggestions calls it. */
  suggests?: string | undefined;
  /** Everyone has an answer, so nobody is "not filled in". */
  isAlwaysKnown?: boolean;
}

function isOneOf<Name extends string>(names: readonly Name[], name: string): name is Name {
  return names.includes(name as Name);
}

function builtInFilter(key: Exclude<FilterName, 'standing'>): Filter {
  if (isOneOf(yesOrNoFilters, key)) {
    const options = (['yes', 'no'] as const).map((value) => ({
      value,
      label: t(`register.filter.${value}`),
    }));
    return { key, label: t(`register.filter.${key}`), kind: 'choice', options, isAlwaysKnown: true };
  }
  if (key === 'age') return { key, label: t('register.filter.age'), kind: 'age' };
  if (key === 'householdNumber') return { key, label: t('labels.household.number'), kind: 'text' };
  const label = isOneOf(['area', 'city', 'nativePlace', 'gotra', 'address'], key)
    ? t(`labels.household.${key}`)
    : t(`labels.person.${key}`);
  if (key === 'gender')
    return {
      key,
      label,
      kind: 'choice',
      options: genders.map((value) => ({ value, label: t(`people.gender.${value}`) })),
    };
  if (isOneOf(dateFilters, key)) return { key, label, kind: 'date' };
  return {
    key,
    label,
    kind: 'text',
    suggests: isOneOf(suggestedFilters, key) ? key : undefined,
    isAlwaysKnown: key === 'name',
  };
}

export function filtersWith(fields: FieldView[], standing: StandingFilter | undefined): Filter[] {
  const shown = (['waiting', 'deceased', 'all'] as const).map((value) => ({
    value,
    label: t(`register.filter.shown.${value}`),
  }));
  return [
    ...(standing ? [{ ...standing, key: 'standing', kind: 'choice' } as const] : []),
    ...filterNames.filter((name) => name !== 'standing').map(builtInFilter),
    ...fields.map(({ id, label, kind, choices }): Filter => {
      const options = choices.map((value) => ({ value, label: value }));
      return { key: fieldKey(id), label, kind, options, suggests: kind === 'text' ? id : undefined };
    }),
    { key: 'show', label: t('register.filter.show'), kind: 'choice', options: shown, isAlwaysKnown: true },
  ];
}

export function valueInWords({ kind, options }: Filter, value: string): string {
  if (value === NOT_FILLED) return t('register.filter.notFilled');
  if (kind === 'text' || kind === 'choice')
    return options?.find((option) => option.value === value)?.label ?? value;
  const [from = '', to = ''] = endsOf(value).map((end) =>
    /^\d{4}-\d\d-\d\d$/.test(end) ? formatYearOrDate(end) : end,
  );
  if (from === to) return from;
  if (from && to) return t('register.filter.between', { from, to });
  return from ? t('register.filter.onwards', { from }) : t('register.filter.upTo', { to });
}

/** What the address asks for, as the routes take it. */
export function selectionOf(params: URLSearchParams): Selection {
  const prefix = fieldKey('');
  const own = [...params]
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => [key.slice(prefix.length), value]);
  return {
    ...Object.fromEntries([...params].filter(([key]) => key === 'q' || isOneOf(filterNames, key))),
    show: shownPeople.find((shown) => shown === params.get('show')),
    fields: new URLSearchParams(own).toString(),
  };
}
