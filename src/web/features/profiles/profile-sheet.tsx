import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Profile } from '../../../shared/contract/profiles.ts';
import { splitHeight } from '../../../shared/rules/height.ts';
import { longFields, NOT_KNOWN, type ProfileField } from '../../../shared/rules/profile-fields.ts';
import { formatBirthDate, formatClockTime } from '../../platform/dates.ts';
import { t } from '../../platform/words.ts';
import { EmailLink, PhoneLink } from '../../ui/contact-links.tsx';
import { Rangoli } from '../../ui/ornaments.tsx';
import { Carousel } from './carousel.tsx';
import { wordChoice } from './choices.ts';

const sections = {
  basic: [
    'name',
    'gender',
    'birthDate',
    'birthTime',
    'birthPlace',
    'heightInches',
    'gotra',
    'bloodGroup',
    'location',
    'hobbies',
    'aboutMe',
    'phone',
    'mobile',
    'email',
    'residingAddress',
    'contactAudience',
  ],
  professional: [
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
    'fathersAddress',
    'fathersPhone',
    'fathersMobile',
  ],
} as const satisfies Record<string, ProfileField[]>;

export function FieldValue({ profile, field }: { profile: Profile; field: ProfileField }): ReactNode {
  const value = profile[field];
  if (value === undefined) {
    return (
      <span className="flex gap-2 font-normal text-soft">
        <LockKeyhole className="mt-1.5 size-4 shrink-0" />
        {t('profiles.sheet.withheld')}
      </span>
    );
  }
  if (value === '') return <span className="font-normal text-soft">{t('profiles.sheet.notGiven')}</span>;
  if (typeof value === 'number') {
    if (field === 'heightInches') return t('profiles.sheet.height', splitHeight(value));
    return value === 0 ? t('profiles.sheet.noIncome') : t('profiles.sheet.income', { lakhs: value });
  }
  if (field === 'birthDate') return formatBirthDate(value);
  if (field === 'birthTime' && value !== NOT_KNOWN) return formatClockTime(value);
  if (field === 'email') return <EmailLink email={value} />;
  return /phone|mobile/i.test(field) && /^\+\d+$/.test(value) ? (
    <PhoneLink phone={value} />
  ) : (
    wordChoice(value)
  );
}

/** These take the whole width of a phone. */
const wideFields: readonly ProfileField[] = [...longFields, 'email'];

const rowClass =
  'grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] items-baseline gap-x-3 py-2 sm:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]';

function ReadRow({ profile, field }: { profile: Profile; field: ProfileField }): ReactNode {
  if (profile[field] === '' || field === 'contactAudience') return null;
  return (
    <div className={`${rowClass} ${wideFields.includes(field) ? 'max-sm:block' : ''}`}>
      <dt className="text-soft">{t(`labels.profile.${field}`)}</dt>
      <dd className="whitespace-pre-line font-medium">
        <FieldValue profile={profile} field={field} />
      </dd>
    </div>
  );
}

export function ProfileSummary({ age, job, location }: Pick<Profile, 'age' | 'job' | 'location'>): ReactNode {
  return [t('profiles.sheet.age', { age }), job, location].join(' · ');
}

interface SheetProps {
  profile: Profile;
  /** Under the carousel. */
  aside?: ReactNode;
  /** Manage mode draws its own rows. */
  rows?(fields: readonly ProfileField[]): ReactNode;
}

/** A profile laid out as a biodata. */
export function ProfileSheet({ profile, aside, rows }: SheetProps): ReactNode {
  return (
    <div className="grid items-start gap-5 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] md:gap-8">
      <div className="stack">
        <Carousel photos={profile.photos} name={profile.name} />
        {aside}
      </div>
      <div className="card stack border-t-4 border-t-marigold">
        {(['basic', 'professional', 'family'] as const).map((section) => (
          <section key={section}>
            <h2 className="mb-1 flex items-center gap-3 text-action after:h-px after:grow after:bg-line">
              <Rangoli className="size-5" />
              {t(`profiles.sheet.${section}`)}
            </h2>
            {rows?.(sections[section]) ?? (
              <dl>
                {sections[section].map((field) => (
                  <ReadRow key={field} profile={profile} field={field} />
                ))}
              </dl>
            )}
          </section>
        ))}
      </div>
    </div>
  );
}
