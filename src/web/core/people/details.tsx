import type { ReactNode } from 'react';
import type { FilledField, HouseholdView, PersonView } from '../../../shared/core/people/views.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import { formatYearOrDate } from './words.ts';

type Detail = [label: string, value: string | null];

/** What is not known is left out. */
function Details({ details }: { details: Detail[] }): ReactNode {
  const known = details.filter(([, value]) => value);
  if (known.length === 0) return <p className="text-soft">{t('people.noDetails')}</p>;
  return (
    <dl className="divide-y divide-line leading-snug">
      {known.map(([label, value], place) => (
        <div key={place} className="grid grid-cols-[2fr_3fr] gap-3 py-2.5 first:pt-0 last:pb-0">
          <dt className="text-soft">{label}</dt>
          <dd className="whitespace-pre-line font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PersonDetails({
  person,
  fields = [],
}: {
  person: PersonView;
  fields?: FilledField[];
}): ReactNode {
  const shown = {
    phone: formatPhone(person.phone ?? ''),
    email: person.email,
    birthName: person.birthName,
    gender: person.gender && t(`people.gender.${person.gender}`),
    birthDate: formatYearOrDate(person.birthDate),
    diedOn: formatYearOrDate(person.diedOn),
    occupation: person.occupation,
    birthGotra: person.birthGotra,
    memberNumber: person.memberNumber,
    memberClass: person.memberClass,
    paidUpTo: person.paidUpTo && t('people.paidUpToByRoll', { year: person.paidUpTo }),
    joinedOn: formatYearOrDate(person.joinedOn),
  };
  const names = Object.keys(shown) as (keyof typeof shown)[];
  const builtIn = names.map((name): Detail => [t(`labels.person.${name}`), shown[name]]);
  const own = fields.map(
    ({ label, kind, value }): Detail => [label, kind === 'date' ? formatYearOrDate(value) : value],
  );
  return <Details details={[...builtIn, ...own]} />;
}

export function HouseholdDetails({ household }: { household: HouseholdView }): ReactNode {
  const names = ['address', 'area', 'city', 'nativePlace', 'gotra'] as const;
  return <Details details={names.map((name) => [t(`labels.household.${name}`), household[name]])} />;
}
