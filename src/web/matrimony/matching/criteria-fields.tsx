import type { ReactNode } from 'react';
import { choiceCriteria } from '../../../shared/matrimony/matching/matching.ts';
import { educationLevels, optionalChoices } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { t } from '../../platform/translate.ts';
import { RadioField, SelectField, TextField } from '../../platform/ui/fields.tsx';
import { optionsOf, wordHeight } from '../profiles/choices.ts';
import { PlaceField } from './place-field.tsx';

const textCriteria = [
  'ageMin',
  'ageMax',
  'heightMin',
  'heightMax',
  'place',
  'education',
  'incomeMin',
] as const;
export const criteriaFields = [...textCriteria, ...choiceCriteria];

export type TypedCriteria = Record<(typeof textCriteria)[number], string> &
  Record<(typeof choiceCriteria)[number], string[]>;

/** The form's values, from saved preferences or from the address. */
export function typedCriteria(given: Record<string, unknown>): TypedCriteria {
  const text = (name: string): string => String(given[name] ?? '');
  return Object.fromEntries([
    ...textCriteria.map((name) => [name, text(name)]),
    ...choiceCriteria.map((name) => [name, text(name).split(',').filter(Boolean)]),
  ]);
}

/** What was answered, as text. The server reads it, and names what is wrong. */
export function answeredCriteria(typed: TypedCriteria): Record<string, string> {
  return Object.fromEntries(
    criteriaFields.map((name) => [name, String(typed[name] || '').trim()]).filter(([, text]) => text),
  );
}

export function hasCriteria(given: object): boolean {
  return criteriaFields.some((name) => name in given);
}

const HEIGHTS = Array.from({ length: 37 }, (_, index) => 48 + index);

export function CriteriaFields(): ReactNode {
  const any = t('matching.any');
  const heights = HEIGHTS.map((inches) => ({ value: String(inches), label: wordHeight(inches) }));
  return (
    <>
      <div className="grid max-w-md grid-cols-[repeat(auto-fit,minmax(min(100%,max(7rem,40%)),1fr))] items-end gap-x-3 gap-y-5">
        <TextField name="ageMin" label={t('matching.ageMin')} inputMode="numeric" />
        <TextField name="ageMax" label={t('matching.ageMax')} inputMode="numeric" />
        <SelectField name="heightMin" label={t('matching.heightMin')} blank={any} options={heights} />
        <SelectField name="heightMax" label={t('matching.heightMax')} blank={any} options={heights} />
      </div>
      <PlaceField />
      <SelectField
        name="education"
        label={t('matching.educationAtLeast')}
        blank={any}
        options={optionsOf(educationLevels)}
      />
      <TextField
        name="incomeMin"
        label={t('matching.incomeAtLeast')}
        hint={t('matching.incomeHint')}
        inputMode="decimal"
        className="max-w-40"
      />
      {choiceCriteria.map((name) => (
        <RadioField
          several
          key={name}
          name={name}
          label={t(`matching.criteria.${name}`)}
          options={optionsOf(optionalChoices[name])}
        />
      ))}
    </>
  );
}
