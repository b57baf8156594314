import type { Settings } from '../../../shared/core/association/all-settings.ts';
import type { Gender } from '../../../shared/core/people/person.ts';
import type { Photo } from '../../../shared/matrimony/profiles/contract.ts';
import { gotraKeyOf } from '../../../shared/matrimony/profiles/gotra.ts';
import { profileLimits } from '../../../shared/matrimony/profiles/limits.ts';
import { bitsOfPlaces, keysOfLocation } from '../../../shared/matrimony/profiles/places.ts';
import { type Details, detailsInput } from '../../../shared/matrimony/profiles/profile-details.ts';
import {
  type Answers,
  type DetailStep,
  detailSteps,
  educationLevels,
  optionalFields,
  type ProfileField,
  stepFields,
  withBlanks,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { ageOn, dateIn } from '../../../shared/platform/dates.ts';
import { limits } from '../../../shared/platform/limits.ts';
import { fold, oneLine } from '../../../shared/platform/text.ts';
import type { Account } from '../../core/accounts/tables.ts';
import { joinKeys, soundsOfName } from '../../platform/db/search.ts';
import type { Row } from '../../platform/db/tables.ts';
import { fieldErrorsOf } from '../../platform/http/field-errors.ts';
import { type FieldError, invalid, notFound, type Problem } from '../../platform/http/problem.ts';
import type { Reader } from '../../platform/services.ts';
import { jobKeysOf } from './occupations.ts';
import { withQuestionAnswers } from './question-answers.ts';
import type { DetailCopies } from './tables.ts';

const KEY_LENGTH = 150;

export function educationRankOf(level: (typeof educationLevels)[number]): number {
  return educationLevels.indexOf(level);
}

export function thousandsOf(lakhs: number): number {
  return Math.round(lakhs * 100);
}

export function detailColumns(details: Details): DetailCopies & { details: string } {
  const { name, gender, birthDate, job, location, heightInches, contactAudience, photoAudience } = details;
  const places = keysOfLocation(location);
  return {
    name,
    gender,
    birthDate,
    job,
    location,
    heightInches,
    contactAudience,
    photoAudience,
    details: JSON.stringify(details),
    // Cut, since PostgreSQL limits the size of an index entry.
    nameKey: [...fold(name)].slice(0, limits.shortText).join(''),
    nameSounds: soundsOfName(name).slice(0, KEY_LENGTH),
    placeKeys: joinKeys(places).slice(0, KEY_LENGTH).toWellFormed(),
    placeBits: bitsOfPlaces(places),
    jobKeys: jobKeysOf(details),
    education: details.education || null,
    educationRank: details.educationLevel ? educationRankOf(details.educationLevel) : null,
    incomeThousands: thousandsOf(details.annualIncome),
    maritalStatus: details.maritalStatus || null,
    diet: details.diet || null,
    manglik: details.manglik || null,
    gotraKey: gotraKeyOf(details.gotra),
    mothersGotraKey: gotraKeyOf(details.mothersGotra),
  };
}

/** A kundli's nakshatra and pada count only together. */
export function kundliErrors({
  kundliNakshatra,
  kundliPada,
}: Pick<Answers, 'kundliNakshatra' | 'kundliPada'>): FieldError[] {
  if (!kundliNakshatra === !kundliPada) return [];
  return [{ field: kundliPada ? 'kundliNakshatra' : 'kundliPada', code: 'kundliIncomplete' }];
}

/** A profile has details once it has been submitted. */
export function detailsOf(profile: Pick<Row<'profiles'>, 'details'>): Details {
  return JSON.parse(profile.details ?? notFound());
}

export function ageErrors(birthDate: string, gender: Gender, settings: Settings): FieldError[] {
  const age = ageOn(dateIn(settings.timeZone), birthDate);
  const minimum = settings[`minimumAge${gender}`];
  if (age > profileLimits.oldestAge) return [{ field: 'birthDate', code: 'dateInvalid' }];
  return age < minimum ? [{ field: 'birthDate', code: 'tooYoung', values: { age: minimum } }] : [];
}

/** All that decides whether the form's steps validate. */
export interface Form {
  answers: Answers;
  photos: Photo[];
  genderErrors: FieldError[];
  /** In the answers to the community's questions. */
  questionErrors?: FieldError[];
  owner: Account;
  settings: Settings;
}

export async function genderErrors(
  { db, features }: Reader,
  profileId: string,
  gender: string | undefined,
): Promise<FieldError[]> {
  const errors: FieldError[] = [];
  for (const feature of features)
    errors.push(...((await feature.checkGender?.(db, profileId, gender)) ?? []));
  return errors;
}

const missingOnStep = {
  2: 'basicRequired',
  3: 'birthRequired',
  4: 'professionalRequired',
  5: 'familyRequired',
} as const;

function isMissing({ answers, owner }: Form, field: ProfileField): boolean {
  const isOptional = optionalFields.includes(field) || (field === 'email' && owner.email === null);
  return !isOptional && oneLine(answers[field] ?? '') === '';
}

export function problemOnStep(form: Form, step: DetailStep): Problem | undefined {
  const { error } = detailsInput.safeParse(withBlanks(form.answers));
  const unreadable = error ? fieldErrorsOf(error) : [];
  const fields: readonly ProfileField[] = stepFields[step];
  const errors = fields.flatMap((field): FieldError[] => {
    const found = unreadable.filter((wrong) => wrong.field === field);
    if (!isMissing(form, field) || found[0]?.code === 'choiceRequired') return found;
    return [{ field, code: 'answerRequired' }];
  });

  const lacksPhoto = step === 2 && form.photos.length === 0;
  if (lacksPhoto) errors.push({ field: 'photos', code: 'photoRequired' });
  const birthDate = detailsInput.shape.birthDate.safeParse(form.answers.birthDate).data;
  const gender = detailsInput.shape.gender.safeParse(form.answers.gender).data;
  if (step === 3 && birthDate && gender) errors.unshift(...ageErrors(birthDate, gender, form.settings));

  if (step === 2) errors.push(...form.genderErrors);
  if (step === 3) errors.push(...kundliErrors(form.answers));
  if (step === 5) errors.push(...(form.questionErrors ?? []));
  if (errors.length === 0) return undefined;
  const isIncomplete = lacksPhoto || fields.some((field) => isMissing(form, field));
  return invalid(errors, isIncomplete ? missingOnStep[step] : 'validation');
}

export function detailsFrom(answers: Answers): Details {
  return withQuestionAnswers(detailsInput.parse(withBlanks(answers)), answers);
}

/** What is wrong or missing on any step. */
export function errorsIn(form: Form): FieldError[] {
  return detailSteps.flatMap((step) => problemOnStep(form, step)?.errors ?? []);
}
