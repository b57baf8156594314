import type { Profile } from '../../../shared/matrimony/profiles/contract.ts';
import type { ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Voice } from '../../../shared/platform/translator.ts';
import type { Fact } from '../../platform/pdf/blocks.ts';
import { factOf, given, wordField } from './profile-facts.ts';
import { joined, wordWeekday } from './wording.ts';

export interface Section {
  title: string;
  facts: Fact[];
}

function wordHoroscope({ say }: Voice, { horoscope }: Profile): string {
  if (!horoscope) return '';
  return say('horoscope.moon', {
    rashi: say(`horoscope.rashis.${horoscope.rashi}` as 'horoscope.title'),
    nakshatra: say(`horoscope.nakshatras.${horoscope.nakshatra}` as 'horoscope.title'),
    pada: horoscope.pada,
  });
}

/** What a family looks for first, which stands beside the photo. */
export function leadingFacts(voice: Voice, profile: Profile): Fact[] {
  const born = joined([wordField(voice, profile, 'birthDate'), wordWeekday(voice, profile.birthDate)], ', ');
  const fields = ['birthTime', 'birthPlace', 'heightInches', 'gotra', 'location'] as const;
  return given([
    [voice.say('labels.profile.birthDate'), born],
    ...fields.map((field) => factOf(voice, profile, field)),
    [voice.say('pdf.fields.horoscope'), wordHoroscope(voice, profile)],
  ]);
}

const sections = {
  'pdf.biodata.personal': [
    'maritalStatus',
    'manglik',
    'motherTongue',
    'diet',
    'bloodGroup',
    'hobbies',
    'aboutMe',
    'expectations',
  ],
  'profiles.sheet.professional': [
    'educationLevel',
    'education',
    'job',
    'jobInfo',
    'workingAs',
    'annualIncome',
    'organization',
    'workplace',
    'business',
  ],
  'profiles.sheet.family': [
    'fathersName',
    'fathersProfession',
    'mothersName',
    'mothersProfession',
    'mothersGotra',
    'nativePlace',
    'siblings',
  ],
  'pdf.biodata.contact': [
    'phone',
    'mobile',
    'fathersPhone',
    'fathersMobile',
    'email',
    'residingAddress',
    'fathersAddress',
  ],
} as const satisfies Record<string, ProfileField[]>;

export function sectionsOf(voice: Voice, profile: Profile): Section[] {
  return Object.entries(sections)
    .map(([title, fields]) => ({
      title: voice.say(title as keyof typeof sections),
      facts: given(fields.map((field) => factOf(voice, profile, field))),
    }))
    .filter(({ facts }) => facts.length > 0);
}
