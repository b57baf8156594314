import { parseHeight } from '../../../shared/matrimony/profiles/height.ts';
import { parseLakhs } from '../../../shared/matrimony/profiles/income.ts';
import { longFields, type ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { parseDate } from '../../../shared/platform/dates.ts';
import { parsePhone } from '../../../shared/platform/phone.ts';
import { oneLine, storable } from '../../../shared/platform/text.ts';
import { formatBirthDate } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import type { DescribeField } from '../../platform/ui/conflicts.tsx';
import { choiceLabel, formatHeight, nakshatraName, photoAudienceLabel } from './choices.ts';

const readers: Partial<Record<ProfileField, (text: string) => string | number | undefined>> = {
  phone: parsePhone,
  mobile: parsePhone,
  fathersPhone: parsePhone,
  fathersMobile: parsePhone,
  email: (text) => text.toLowerCase(),
  birthDate: parseDate,
  heightInches: parseHeight,
  annualIncome: parseLakhs,
};

function normalise(field: ProfileField, typed: string): string | number {
  const text = longFields.includes(field) ? storable(typed).trim() : oneLine(typed);
  return readers[field]?.(text) ?? text;
}

/** Such as a phone number with and without +91. */
export function isSameAnswer(field: ProfileField, one: string, other: string): boolean {
  return normalise(field, one) === normalise(field, other);
}

function formatAnswer(field: ProfileField, text: string): string {
  if (text === '') return text;
  if (field === 'photoAudience') return photoAudienceLabel(text);
  if (field === 'kundliNakshatra') return nakshatraName(text);
  const date = field === 'birthDate' && parseDate(text);
  if (date) return formatBirthDate(date);
  const inches = field === 'heightInches' && parseHeight(text);
  return inches ? formatHeight(inches) : choiceLabel(text);
}

/** A field in conflict may stand on another step, or in a row that is closed. */
export const describeAnswer: DescribeField = (field, value) => ({
  label: t(`labels.profile.${field as ProfileField}`),
  text: formatAnswer(field as ProfileField, String(value ?? '')),
});
