import type { ReactNode } from 'react';
import type { OwnProfile } from '../../../shared/matrimony/profiles/own-profile.ts';
import { type Availability, availabilities } from '../../../shared/matrimony/profiles/stages.ts';
import { Navigate } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { Page, Section } from '../../platform/ui/page.tsx';
import { useActingProfile } from './acting-profile.ts';
import { ResumeButton, setAvailability } from './availability.tsx';
import { HandoverButton } from './handover.tsx';

function confirmHiding({ id, name }: OwnProfile, availability: Exclude<Availability, 'open'>): void {
  const isPause = availability === 'paused';
  const label = t('common.optional', { label: t('families.partnerNumber') });
  confirm({
    text: t(isPause ? 'families.confirm.paused' : 'families.confirm.closed', { name: name ?? '' }),
    reversible: true,
    defaults: { partnerNumber: '' },
    fields: (form) =>
      !isPause && (
        <TextField form={form} name="partnerNumber" label={label} inputMode="numeric" className="max-w-40" />
      ),
    run: ({ partnerNumber }) => setAvailability(id, availability, partnerNumber),
  });
}

export function ProfileOptionsPage(): ReactNode {
  const { profile } = useActingProfile();
  if (profile?.stage !== 'approved') return <Navigate to="/" replace />;
  const { id, availability } = profile;
  const name = profile.name ?? '';
  return (
    <Page narrow title={t('families.optionsTitle')} back="/" backLabel={t('shell.home')}>
      <Section title={name}>
        <p role="status">{t(`families.text.${availability}`)}</p>
        <div className="actions">
          {availability !== 'open' && <ResumeButton id={id} />}
          {(['paused', 'engaged', 'married'] as const)
            .filter((next) => availabilities.indexOf(next) > availabilities.indexOf(availability))
            .map((next) => (
              <Button key={next} look="secondary" onClick={() => confirmHiding(profile, next)}>
                {t(`families.actions.${next}`)}
              </Button>
            ))}
        </div>
      </Section>
      <Section title={t('families.handover.title')}>
        <p>{t('families.handover.lead', { name })}</p>
        <div>
          <HandoverButton id={id} name={name} />
        </div>
      </Section>
    </Page>
  );
}
