import { type ReactNode, useEffect } from 'react';
import { Navigate, Outlet, useLocation, useSearchParams } from 'react-router';
import { useActingProfile, useSession } from '../../core/accounts/session.ts';
import { recall, remember } from '../../platform/storage.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { CardPage } from '../../platform/ui/page.tsx';

const LAST_CHOSEN = 'lastChosenProfile';

/**
 * Above every screen that acts for one profile. With several, the address always names one, so that a pause or a
 * handover cannot turn the page into a sibling's. An address that names none gets the one chosen last.
 */
export function NamedProfileOnly(): ReactNode {
  const profiles = useSession()?.profiles ?? [];
  const { profile: usual } = useActingProfile();
  const { state } = useLocation();
  const [params] = useSearchParams();
  const named = params.get('as');
  const chosen = profiles.find(({ id }) => id === named);
  const approvedId = chosen?.stage === 'approved' ? chosen.id : undefined;
  useEffect(() => {
    if (approvedId) remember(LAST_CHOSEN, approvedId);
  }, [approvedId]);

  if (named && !chosen) {
    return (
      <CardPage title={t('families.notHeldTitle')} lead={t('errors.profileNotHeld')}>
        <ButtonLink to="/">{t('shell.home')}</ButtonLink>
      </CardPage>
    );
  }
  if (named || profiles.length < 2) return <Outlet />;
  const last = profiles.find(({ id, stage }) => id === recall(LAST_CHOSEN) && stage === 'approved');
  const search = new URLSearchParams(params);
  search.set('as', (last ?? usual)?.id ?? '');
  return <Navigate to={`?${search}`} state={state} replace />;
}
