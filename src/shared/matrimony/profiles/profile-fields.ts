import { storable } from '../../platform/text.ts';
import { type QuestionAnswers, questionAnswersIn } from '../questions/answers.ts';
import { splitHeight } from './height.ts';
import { profileLimits } from './limits.ts';

export const bloodGroups = ['A+', 'A-', 'B+', 'B-', 'AB+', 'AB-', 'O+', 'O-'] as const;
export const jobKinds = ['Permanent', 'Temporary'] as const;
export const audiences = ['subscribers', 'accepted'] as const;
export const managers = ['self', 'parent', 'sibling', 'relative'] as const;
export const maritalStatuses = ['neverMarried', 'divorced', 'widowed', 'awaitingDivorce'] as const;
export const diets = ['vegetarian', 'jain', 'eggetarian', 'nonVegetarian', 'vegan'] as const;
export const manglikStates = ['notManglik', 'partlyManglik', 'manglik'] as const;
/** From the lowest to the highest. */
export const educationLevels = ['school', 'diploma', 'graduate', 'postgraduate', 'doctorate'] as const;

/** Stored in these words whatever the member's language, and translated on display. */
export const NOT_KNOWN = 'Not known';
export const NOT_APPLICABLE = 'Not applicable';
const standardJobs = ['Own business', 'Student', 'Not working'] as const;

export function isStandardJob(job: string): job is (typeof standardJobs)[number] {
  return standardJobs.some((standard) => standard === job);
}

/** The questions on each step of the form. Step 1 is the payment. */
export const stepFields = {
  2: [
    'name',
    'gender',
    'managedBy',
    'location',
    'phone',
    'mobile',
    'email',
    'residingAddress',
    'contactAudience',
    'maritalStatus',
    'motherTongue',
    'diet',
    'aboutMe',
    'hobbies',
    'expectations',
    'photoAudience',
  ],
  3: [
    'birthDate',
    'birthTime',
    'birthPlace',
    'heightInches',
    'gotra',
    'bloodGroup',
    'manglik',
    'birthTimeZone',
    'kundliNakshatra',
    'kundliPada',
  ],
  4: [
    'job',
    'jobInfo',
    'organization',
    'workingAs',
    'workplace',
    'annualIncome',
    'business',
    'educationLevel',
    'education',
  ],
  5: [
    'fathersName',
    'fathersProfession',
    'fathersAddress',
    'fathersPhone',
    'fathersMobile',
    'mothersName',
    'mothersProfession',
    'mothersGotra',
    'siblings',
    'nativePlace',
  ],
} as const;

export const detailSteps = [2, 3, 4, 5] as const;
export type DetailStep = (typeof detailSteps)[number];
export type ProfileField = (typeof stepFields)[DetailStep][number];
export const profileFields: ProfileField[] = detailSteps.flatMap((step) => [...stepFields[step]]);

export const optionalFields: readonly ProfileField[] = [
  'aboutMe',
  'hobbies',
  'jobInfo',
  'education',
  'fathersMobile',
  'maritalStatus',
  'motherTongue',
  'diet',
  'expectations',
  'manglik',
  'birthTimeZone',
  'kundliNakshatra',
  'kundliPada',
  'educationLevel',
  'mothersGotra',
  'siblings',
  'nativePlace',
];

/** The optional questions that are answered from a list. */
export const optionalChoices = {
  jobInfo: jobKinds,
  maritalStatus: maritalStatuses,
  diet: diets,
  manglik: manglikStates,
  educationLevel: educationLevels,
} as const;

/** Stored as a word from a list, and translated on display. */
export const listedFields: readonly string[] = [
  'gender',
  'contactAudience',
  'managedBy',
  ...Object.keys(optionalChoices),
];

/** Asked only for guna milan. */
export const horoscopeFields: readonly ProfileField[] = ['birthTimeZone', 'kundliNakshatra', 'kundliPada'];

export const longFields: readonly ProfileField[] = [
  'aboutMe',
  'expectations',
  'residingAddress',
  'fathersAddress',
];

export const phoneFields = [
  'phone',
  'mobile',
  'fathersPhone',
  'fathersMobile',
] as const satisfies ProfileField[];

/** Where someone can be found. The owner may keep these back from a family that gets the phones. */
export const addressFields = [
  'residingAddress',
  'organization',
  'workplace',
  'fathersAddress',
] as const satisfies ProfileField[];

/** What only the owner's chosen audience receives. */
export const contactFields = [...phoneFields, 'email', ...addressFields] as const satisfies ProfileField[];

/** The changes that clear 'phone checked' and 'ID seen'. */
export const identityChanges = ['name', 'photo', 'phone'] as const;
export type IdentityChange = (typeof identityChanges)[number];
export const identityFields = ['name', ...phoneFields] as const;

/** Once a profile is approved, only an admin changes these. */
export const lockedFields = ['gender', 'birthDate'] as const satisfies ProfileField[];

/** A draft also keeps the form's choice of work, which is no part of the profile. */
export const draftFields = [...profileFields, 'work'] as const;

/** What is typed into the form, right or wrong. */
export type Answers = Partial<Record<(typeof draftFields)[number], string>> & QuestionAnswers;

/** What a draft keeps of an answer. A runaway paste is cut, so that it cannot keep the draft from being saved. */
export function draftTextOf(typed: string): string {
  return storable(typed.slice(0, profileLimits.draftText)).trim();
}

export function withBlanks(answers: Answers): Answers {
  return { ...Object.fromEntries(profileFields.map((field) => [field, ''])), ...answers };
}

export function answersOf(details: Partial<Record<ProfileField, string | number>>): Answers {
  const answers: Answers = questionAnswersIn(details);
  for (const field of profileFields) {
    if (details[field] !== undefined) answers[field] = String(details[field]);
  }
  if (typeof details.heightInches === 'number') {
    const { feet, inches } = splitHeight(details.heightInches);
    answers.heightInches = `${feet}'${inches}`;
  }
  return answers;
}

/** The order in which a biodata is read. */
export const sections = {
  basic: [
    'name',
    'gender',
    'birthDate',
    'birthTime',
    'birthPlace',
    'birthTimeZone',
    'heightInches',
    'maritalStatus',
    'gotra',
    'manglik',
    'kundliNakshatra',
    'kundliPada',
    'bloodGroup',
    'motherTongue',
    'diet',
    'location',
    'hobbies',
    'aboutMe',
    'expectations',
    'phone',
    'mobile',
    'email',
    'residingAddress',
    'contactAudience',
    'photoAudience',
    'managedBy',
  ],
  professional: [
    'educationLevel',
    'education',
    'job',
    'jobInfo',
    'workingAs',
    'organization',
    'workplace',
    'annualIncome',
    'business',
  ],
  family: [
    'fathersName',
    'fathersProfession',
    'mothersName',
    'mothersProfession',
    'mothersGotra',
    'siblings',
    'nativePlace',
    'fathersAddress',
    'fathersPhone',
    'fathersMobile',
  ],
} as const satisfies Record<string, ProfileField[]>;

/** The owner's settings, which are no rows of a biodata. */
export const unlistedFields: readonly ProfileField[] = [
  'contactAudience',
  'photoAudience',
  'managedBy',
  ...horoscopeFields,
];
