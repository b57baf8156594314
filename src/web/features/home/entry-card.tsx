import type { ReactNode } from 'react';
import type { OwnProfile } from '../../../shared/contract/accounts.ts';
import { formatRupees } from '../../../shared/rules/display.ts';
import { mayClaim, type Stage } from '../../../shared/rules/stages.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/words.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { Badge, Note, type Tone } from '../../ui/status.tsx';
import { ContactBlock } from '../association/contact-block.tsx';

const tones: Record<Stage, Tone> = {
  noClaim: 'plain',
  paymentUnderReview: 'wait',
  paymentRejected: 'danger',
  paymentApproved: 'good',
  submitted: 'wait',
  returned: 'danger',
  approved: 'good',
  suspended: 'danger',
  deleted: 'plain',
};

const destinations = {
  noClaim: '/register-profile/1',
  paymentUnderReview: '/register-profile',
  paymentRejected: '/register-profile/1',
  paymentApproved: '/register-profile',
  returned: '/register-profile/2',
  approved: '/matrimony',
  submitted: '/my-profile',
  suspended: '/my-profile',
} satisfies Partial<Record<Stage, string>>;

function leadsOn(stage: Stage): stage is keyof typeof destinations {
  return stage in destinations;
}

const withContact: Stage[] = ['paymentUnderReview', 'paymentRejected', 'submitted', 'suspended', 'deleted'];

function Fee(): ReactNode {
  const amount = useApi('GET /api/fee').data?.amountPaise;
  if (amount === 0) return <p>{t('home.card.free')}</p>;
  return (
    <p className="flex flex-wrap items-baseline justify-between gap-x-4 border-line border-y py-3">
      {t('home.card.fee')}
      <strong className="font-semibold font-serif text-2xl text-action">
        {amount === undefined ? t('common.none') : formatRupees(amount)}
      </strong>
    </p>
  );
}

export function EntryCard({
  profile,
  isOneOfSeveral,
}: {
  profile?: OwnProfile;
  isOneOfSeveral?: boolean;
}): ReactNode {
  const stage = profile?.stage ?? 'noClaim';
  const name = isOneOfSeveral && profile?.name;
  return (
    <section aria-live="polite" className="card stack gap-4 border-t-4 border-t-marigold">
      <div className="actions justify-between">
        <h2>{name ? t('home.card.titleFor', { name }) : t('home.card.title')}</h2>
        {stage !== 'noClaim' && <Badge tone={tones[stage]}>{t(`home.card.${stage}.status`)}</Badge>}
      </div>
      <p>{t(`home.card.${stage}.text`)}</p>
      {profile?.reason && <Note tone="danger">{t('common.reasonGiven', { reason: profile.reason })}</Note>}
      {mayClaim(stage) && <Fee />}
      {leadsOn(stage) && (
        <ButtonLink
          look={destinations[stage] === '/my-profile' ? 'secondary' : 'primary'}
          className="sm:self-start"
          to={destinations[stage] + (isOneOfSeveral ? `?as=${profile?.id}` : '')}
        >
          {t(`home.card.${stage}.action`)}
        </ButtonLink>
      )}
      {withContact.includes(stage) && <ContactBlock />}
    </section>
  );
}
