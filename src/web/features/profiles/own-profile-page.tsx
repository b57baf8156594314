import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { t } from '../../platform/words.ts';
import { BackLink, Page } from '../../ui/page.tsx';
import { useActingProfile } from '../accounts/session.ts';
import { WholeProfile } from './whole-profile.tsx';

/** For an owner who cannot reach the matrimony screens: while the profile waits, or is suspended. */
export function OwnProfilePage(): ReactNode {
  const { profile } = useActingProfile();
  if (!profile?.name) return <Navigate to="/" replace />;
  return (
    <div className="mx-auto max-w-5xl">
      <Page
        title={t('profiles.sheet.title')}
        heading={profile.name}
        above={<BackLink to="/">{t('common.back')}</BackLink>}
      >
        <WholeProfile id={profile.id} />
      </Page>
    </div>
  );
}
