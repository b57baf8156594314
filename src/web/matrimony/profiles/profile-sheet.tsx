import type { ReactNode } from 'react';
import type { Profile } from '../../../shared/matrimony/profiles/contract.ts';
import {
  type audiences,
  longFields,
  type ProfileField,
  sections,
  unlistedFields,
} from '../../../shared/matrimony/profiles/profile-fields.ts';
import { formatDay } from '../../platform/dates.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Rangoli } from '../../platform/ui/ornaments.tsx';
import { Carousel } from './carousel.tsx';
import { FieldValue } from './field-value.tsx';
import { CheckBadges, WithheldPhoto } from './profile-parts.tsx';

/** These take the whole width of a phone. */
const wideFields: readonly ProfileField[] = [...longFields, 'email'];

const rowClass =
  'grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] items-baseline gap-x-3 py-2 sm:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]';

function ReadRow({ profile, field }: { profile: Profile; field: ProfileField }): ReactNode {
  if (profile[field] === '' || unlistedFields.includes(field)) return null;
  return (
    <div className={`${rowClass} ${wideFields.includes(field) ? 'max-sm:block' : ''}`}>
      <dt className="text-soft">{t(`labels.profile.${field}`)}</dt>
      <dd className="whitespace-pre-line font-medium">
        <FieldValue profile={profile} field={field} />
      </dd>
    </div>
  );
}

interface SheetProps {
  profile: Profile;
  /** Under the carousel. */
  aside?: ReactNode;
  /** The editor renders its own rows. */
  rows?(fields: readonly ProfileField[]): ReactNode;
}

/** A profile laid out as a biodata. */
export function ProfileSheet({ profile, aside, rows }: SheetProps): ReactNode {
  return (
    <div className="grid items-start gap-5 md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] md:gap-8">
      <div className="stack">
        {profile.photosWithheld ? (
          <WithheldPhoto className="rounded-card py-10">{t('profiles.sheet.photosWithheld')}</WithheldPhoto>
        ) : (
          <Carousel photos={profile.photos} name={profile.name} />
        )}
        <CheckBadges {...profile} />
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
        <p className="border-line border-t pt-3 text-soft">
          {[
            t('profiles.sheet.managedBy', { manager: profile.managedBy }),
            t('profiles.sheet.agreed', { date: formatDay(profile.candidateAgreedAt) }),
          ].join(' ')}
        </p>
      </div>
    </div>
  );
}

export function WholeProfile({
  id,
  preview,
}: {
  id: string;
  preview?: (typeof audiences)[number];
}): ReactNode {
  return (
    <Loaded query={useApi('GET /api/profiles/{id}', { params: { id }, query: { preview } })}>
      {(profile) => <ProfileSheet profile={profile} />}
    </Loaded>
  );
}
