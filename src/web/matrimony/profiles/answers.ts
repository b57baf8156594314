import { parseHeight } from '../../../shared/matrimony/profiles/height.ts';
import { parseLakhs } from '../../../shared/matrimony/profiles/income.ts';
import type { Answers } from '../../../shared/matrimony/profiles/profile-fields.ts';
import {
  listedFields,
  longFields,
  NOT_APPLICABLE,
  NOT_KNOWN,
  type ProfileField,
  phoneFields,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { isQuestionField } from '../../../shared/matrimony/questions/answers.ts';
import type { Question } from '../../../shared/matrimony/questions/contract.ts';
import { parseDate } from '../../../shared/platform/dates.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { parsePhone } from '../../../shared/platform/phone.ts';
import { oneLine, storable } from '../../../shared/platform/text.ts';
import { formatBirthDate, formatClockTime } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import type { DescribeField } from '../../platform/ui/conflicts.tsx';
import { questionLabel } from '../questions/labels.ts';
import {
  choiceLabel,
  formatHeight,
  formatIncome,
  formatJob,
  nakshatraName,
  photoAudienceLabel,
} from './choices.ts';
import { readWork } from './work.ts';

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

/** An answer as it will be read. One that cannot be read yet stays as it was typed. */
export function formatAnswer(field: ProfileField, text: string): string {
  if (text === '') return text;
  if (listedFields.includes(field) || text === NOT_KNOWN || text === NOT_APPLICABLE) return choiceLabel(text);
  if (field === 'job') return formatJob(text);
  if (field === 'photoAudience') return photoAudienceLabel(text);
  if (field === 'kundliNakshatra') return nakshatraName(text);
  if (field === 'birthTime' && /^\d\d:\d\d$/.test(text)) return formatClockTime(text);
  const read = readers[field]?.(text);
  if (read === undefined) return text;
  if (typeof read === 'number') return field === 'heightInches' ? formatHeight(read) : formatIncome(read);
  if (field === 'birthDate') return formatBirthDate(read);
  return phoneFields.some((phone) => phone === field) ? formatPhone(read) : read;
}

/** A field in conflict may stand on another step, or in a row that is closed. */
const describeAnswer: DescribeField = (field, value) => {
  const text = String(value ?? '');
  if (isQuestionField(field)) return { text };
  if (field !== 'work')
    return {
      label: t(`labels.profile.${field as ProfileField}`),
      text: formatAnswer(field as ProfileField, text),
    };
  const { kind } = readWork(text);
  return { label: t('profiles.form.work.question'), text: kind ? t(`profiles.form.work.${kind}`) : '' };
};

export function describeWith(questions: Question[] = []): DescribeField {
  return (field, value) => {
    const question = questions.find((one) => one.field === field);
    return { ...(question && { label: questionLabel(question) }), ...describeAnswer(field, value) };
  };
}

/** A form follows only the fields that it is given, so each of the community's questions needs one. */
export function answersTo(questions: (Question & { answer?: string })[] = []): Answers {
  return Object.fromEntries(questions.map(({ field, answer = '' }) => [field, answer]));
}
