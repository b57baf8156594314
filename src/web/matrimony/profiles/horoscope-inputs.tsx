import { type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Answers, ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { horoscopeFields } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { useAssociation } from '../../core/association/association.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import type { FieldProps } from '../../platform/ui/field-frame.tsx';
import { type Option, SelectField } from '../../platform/ui/fields.tsx';
import { nakshatraName } from './choices.ts';

function countTo(last: number, label: (number: number) => string): Option[] {
  return Array.from({ length: last }, (_, index) => ({ value: String(index + 1), label: label(index + 1) }));
}

/** The questions that only guna milan (horoscope matching) needs. With it off, they show only to let an answer be taken back. */
export function HoroscopeInput(field: FieldProps<ProfileField>): ReactNode {
  const { getValues } = useFormContext<Answers>();
  const [wasAnswered] = useState(() => horoscopeFields.some((name) => getValues(name)));
  if (!useAssociation().gunaMilan && !wasAnswered) return null;

  if (field.name === 'birthTimeZone') {
    const zones = new Set(
      [getValues(field.name) ?? '', ...(Intl.supportedValuesOf?.('timeZone') ?? [])].filter(Boolean),
    );
    const options = [...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') }));
    return <SelectField {...field} blank={t('horoscope.bornInIndia')} options={options} />;
  }
  const options = field.name === 'kundliPada' ? countTo(4, String) : countTo(27, nakshatraName);
  return <SelectField {...field} blank={t('horoscope.calculate')} options={options} />;
}

/** Suggests the association's own spellings, and accepts any. */
export function GotraSuggestions({ id }: { id: string }): ReactNode {
  const names = useApi('GET /api/gotras').data?.names ?? [];
  return (
    <datalist id={id}>
      {[...new Set(names)].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
