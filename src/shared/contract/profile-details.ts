import { z } from 'zod';
import { parseDate } from '../rules/dates.ts';
import { parseHeight } from '../rules/height.ts';
import { parsePhone } from '../rules/phone.ts';
import {
  bloodGroups,
  contactAudiences,
  genders,
  jobKinds,
  NOT_APPLICABLE,
  NOT_KNOWN,
  type ProfileField,
} from '../rules/profile-fields.ts';
import { asciiDigits, parseNumber } from '../rules/text.ts';
import * as field from './fields.ts';

function parseBirthTime(text: string): string | undefined {
  if (text === NOT_KNOWN) return text;
  const time = asciiDigits(text).padStart(5, '0');
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(time) ? time : undefined;
}

function parseLakhs(text: string): number | undefined {
  return parseNumber(text.replace(/(lakhs?|lacs?|lpa|l|लाख|લાખ)$/i, ''));
}

function parseFathersPhone(text: string): string | undefined {
  return text === NOT_APPLICABLE ? text : parsePhone(text);
}

/** Reads a profile's details, from the form's answers or from a program's values. */
export const detailsInput = z.object({
  name: field.shortText(),
  gender: z.enum(genders, 'choiceRequired'),
  location: field.shortText(),
  phone: field.phone('answerRequired'),
  mobile: field.phone('answerRequired'),
  email: field.optionalEmail,
  residingAddress: field.longText(),
  contactAudience: z.enum(contactAudiences, 'choiceRequired'),
  aboutMe: field.optionalLongText(),
  hobbies: field.optionalShortText,
  birthDate: field.shortText().transform(field.readWith(parseDate, 'dateInvalid')),
  birthTime: field.shortText().transform(field.readWith(parseBirthTime, 'timeInvalid')),
  birthPlace: field.shortText(),
  heightInches: field.typedNumber(field.isWholeBetween(36, 96), 'heightInvalid', parseHeight),
  gotra: field.shortText(),
  bloodGroup: z.enum([...bloodGroups, NOT_KNOWN], 'choiceRequired'),
  job: field.shortText(),
  jobInfo: z.enum([...jobKinds, ''], 'choiceRequired'),
  organization: field.shortText(),
  workingAs: field.shortText(),
  workplace: field.shortText(),
  annualIncome: field.typedNumber((lakhs) => lakhs >= 0 && lakhs < 10_000, 'incomeInvalid', parseLakhs),
  business: field.shortText(),
  education: field.optionalShortText,
  fathersName: field.shortText(),
  fathersProfession: field.shortText(),
  fathersAddress: field.longText(),
  fathersPhone: field.shortText().transform(field.readWith(parseFathersPhone, 'phoneInvalid')),
  fathersMobile: field.optionalShortText.transform((text) => parsePhone(text) ?? text),
  mothersName: field.shortText(),
  mothersProfession: field.shortText(),
} satisfies Record<ProfileField, z.ZodType>);
export type Details = z.infer<typeof detailsInput>;

const text = z.string();
const withheldOrText = text.optional();

export const detailsOutput = z.object({
  name: text,
  gender: z.enum(genders),
  location: text,
  phone: withheldOrText,
  mobile: withheldOrText,
  email: withheldOrText,
  residingAddress: withheldOrText,
  contactAudience: z.enum(contactAudiences),
  aboutMe: text,
  hobbies: text,
  birthDate: text.describe('YYYY-MM-DD'),
  birthTime: text.describe('HH:MM, or "Not known"'),
  birthPlace: text,
  heightInches: z.number(),
  gotra: text,
  bloodGroup: text,
  job: text,
  jobInfo: text,
  organization: withheldOrText,
  workingAs: text,
  workplace: withheldOrText,
  annualIncome: z.number().describe('Lakhs of rupees'),
  business: text,
  education: text,
  fathersName: text,
  fathersProfession: text,
  fathersAddress: withheldOrText,
  fathersPhone: withheldOrText,
  fathersMobile: withheldOrText,
  mothersName: text,
  mothersProfession: text,
} satisfies Record<ProfileField, z.ZodType>);
