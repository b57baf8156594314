import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { EntryCard } from '../../matrimony/profiles/entry-card.tsx';
import { api } from '../../platform/api.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Toran } from '../../platform/ui/ornaments.tsx';
import { usePageHeading } from '../../platform/ui/page.tsx';
import { useAccount, useSession } from '../accounts/session.ts';
import { useAssociation } from '../association/association.ts';
import { NoticeList } from '../inbox/notice-list.tsx';

function WaitingForCommittee(): ReactNode {
  const { data, isError } = useApi('GET /api/admin/waiting');
  const count = data?.total;
  return (
    <div className="card actions justify-between">
      <p className="font-semibold">
        {count === undefined
          ? t(isError ? 'home.adminUnknown' : 'common.loading')
          : t('home.adminLead', { count })}
      </p>
      <ButtonLink look={count ? 'primary' : 'secondary'} to="/admin/overview">
        {t('home.adminLink')}
      </ButtonLink>
    </div>
  );
}

function AnotherProfile(): ReactNode {
  const navigate = useNavigate();
  async function begin(): Promise<void> {
    const { id } = await api('POST /api/profiles');
    await refresh('/api/session');
    await navigate(`/register-profile/1?as=${id}`);
  }
  return (
    <div className="text-center">
      <ActionButton look="text" run={begin}>
        {t('families.another')}
      </ActionButton>
      <p className="text-soft">{t('families.anotherLead')}</p>
    </div>
  );
}

export function HomePage(): ReactNode {
  const heading = usePageHeading(t('home.title'));
  const account = useAccount();
  const profiles = useSession()?.profiles ?? [];
  return (
    <div className="stack mx-auto max-w-2xl">
      <div className="text-center">
        <Toran />
        <p className="mt-4 text-soft lg:hidden">{t('shell.greeting', { name: account.name })}</p>
        <h1 ref={heading} tabIndex={-1} className="text-2xl sm:text-3xl lg:my-5">
          {t('home.welcome', { association: useAssociation().name })}
        </h1>
      </div>
      {account.permissions.includes('overview.view') && <WaitingForCommittee />}
      {account.mustSetUpTwoStep && (
        <div className="card stack">
          <p className="font-semibold">{t('errors.twoStepNeeded')}</p>
          <ButtonLink to="/settings/security">{t('security.twoStep.begin')}</ButtonLink>
        </div>
      )}
      {profiles.length === 0 && <EntryCard />}
      {profiles.map((profile) => (
        <EntryCard key={profile.id} profile={profile} isOneOfSeveral={profiles.length > 1} />
      ))}
      <NoticeList />
      {profiles.length > 0 && profiles.every(({ stage }) => stage !== 'noClaim') && <AnotherProfile />}
    </div>
  );
}
