import { splitHeight } from './height.ts';

export const genders = ['Male', 'Female'] as const;
export type Gender = (typeof genders)[number];

export const bloodGroups = ['A+', 'A-', 'B+', 'B-', 'AB+', 'AB-', 'O+', 'O-'] as const;
export const jobKinds = ['Permanent', 'Temporary'] as const;
export const contactAudiences = ['subscribers', 'accepted'] as const;

/** Stored in these words whatever the member's language, and translated on display. */
export const NOT_KNOWN = 'Not known';
export const NOT_APPLICABLE = 'Not applicable';

/** The questions on each step of the form. Step 1 is the payment. */
export const stepFields = {
  2: [
    'name',
    'gender',
    'location',
    'phone',
    'mobile',
    'email',
    'residingAddress',
    'contactAudience',
    'aboutMe',
    'hobbies',
  ],
  3: ['birthDate', 'birthTime', 'birthPlace', 'heightInches', 'gotra', 'bloodGroup'],
  4: ['job', 'jobInfo', 'organization', 'workingAs', 'workplace', 'annualIncome', 'business', 'education'],
  5: [
    'fathersName',
    'fathersProfession',
    'fathersAddress',
    'fathersPhone',
    'fathersMobile',
    'mothersName',
    'mothersProfession',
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
];

export const longFields: readonly ProfileField[] = ['aboutMe', 'residingAddress', 'fathersAddress'];

/** What only the owner's chosen audience receives. */
export const contactFields = [
  'phone',
  'mobile',
  'email',
  'residingAddress',
  'organization',
  'workplace',
  'fathersAddress',
  'fathersPhone',
  'fathersMobile',
] as const satisfies ProfileField[];

/** Once a profile is approved, only an admin changes these. */
export const lockedFields = ['gender', 'birthDate'] as const satisfies ProfileField[];

/** What is typed into the form, right or wrong. */
export type Answers = Partial<Record<ProfileField, string>>;

export function answersOf(details: Partial<Record<ProfileField, string | number>>): Answers {
  const answers: Answers = {};
  for (const field of profileFields) {
    if (details[field] !== undefined) answers[field] = String(details[field]);
  }
  if (typeof details.heightInches === 'number') {
    const { feet, inches } = splitHeight(details.heightInches);
    answers.heightInches = `${feet}'${inches}`;
  }
  return answers;
}
