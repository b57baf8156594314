import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useActingProfile, useSession } from '../../core/accounts/session.ts';
import { t } from '../../platform/translate.ts';
import { CardPage } from '../../platform/ui/page.tsx';
import { Tabs } from '../../platform/ui/tabs.tsx';
import { ResumeButton } from './availability.tsx';

/** Above every matrimony screen of an account that has several profiles. */
export function LookingFor(): ReactNode {
  const approved = useSession()?.profiles.filter(({ stage }) => stage === 'approved') ?? [];
  const { profile } = useActingProfile();
  const { pathname } = useLocation();
  // What one child is reading is no page for another.
  const page = pathname === '/matrimony/view/profile' ? '/matrimony' : pathname;
  const tabs = approved.map(({ id, name, availability }) => ({
    to: `${page}?as=${id}`,
    label: [name, availability !== 'open' && t(`families.status.${availability}`)]
      .filter(Boolean)
      .join(' · '),
    isCurrent: id === profile?.id,
  }));
  return (
    <>
      {tabs.length > 1 && (
        <div className="mb-4 flex flex-wrap items-center gap-x-4 gap-y-1 rounded-card bg-wash p-3">
          <p className="font-semibold">{t('families.lookingFor')}</p>
          <Tabs label={t('families.lookingFor')} tabs={tabs} />
        </div>
      )}
      <Outlet key={profile?.id} />
    </>
  );
}

export function OpenProfileOnly(): ReactNode {
  const { profile } = useActingProfile();
  if (profile?.stage !== 'approved') return <Navigate to="/" replace />;
  if (profile.availability === 'open') return <Outlet />;
  return (
    <CardPage
      title={t(`families.status.${profile.availability}`)}
      lead={t(`families.text.${profile.availability}`)}
    >
      <ResumeButton id={profile.id} />
    </CardPage>
  );
}
