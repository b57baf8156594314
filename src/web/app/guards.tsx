import { type ReactNode, useEffect } from 'react';
import { createPath, Outlet, useLocation } from 'react-router';
import { forgetPage, rememberedPage, rememberPage } from '../core/accounts/remembered-page.ts';
import { hasJustLoggedOut, useAccount, useSession } from '../core/accounts/session.ts';
import { useAssociationQuery } from '../core/association/association.ts';
import { type Audience, tilesFor } from '../platform/feature.ts';
import { Navigate } from '../platform/navigation.ts';
import { t } from '../platform/translate.ts';
import { CardPage } from '../platform/ui/page.tsx';
import { lazyPage } from './load-screen.tsx';

// Few people meet these two pages, so they stay out of the first load.
const IncomingPage = lazyPage(
  async () => (await import('../core/membership/incoming-page.tsx')).IncomingPage,
);
const AgreePage = lazyPage(async () => (await import('../core/terms/agree-page.tsx')).AgreePage);

// These only choose what to show. The server enforces every rule by itself.

export function SetUpOnly(): ReactNode {
  const isSetUp = useAssociationQuery().data?.association;
  return isSetUp ? <Outlet /> : <CardPage title={t('setup.title')} lead={t('setup.notYet')} />;
}

export function GuestsOnly(): ReactNode {
  const session = useSession();
  const isReadingLastStep = useLocation().state?.registered && session?.account.status === 'incoming';
  return session && !isReadingLastStep ? <Navigate to={rememberedPage()} replace /> : <Outlet />;
}

export function MembersOnly(): ReactNode {
  const session = useSession();
  const page = createPath(useLocation());
  const isGuest = session === null;
  useEffect(() => {
    if (!isGuest) forgetPage();
    else if (!hasJustLoggedOut()) rememberPage(page);
  }, [isGuest, page]);

  if (!session) return <Navigate to="/login" replace />;
  return session.account.status === 'member' ? <Outlet /> : <IncomingPage />;
}

export function AgreedOnly(): ReactNode {
  return useAccount().mustAgree ? <AgreePage /> : <Outlet />;
}

/** Someone on the committee is sent on to the first screen that is theirs, and anyone else home. */
export function PermittedOnly({ permission }: { permission: Audience }): ReactNode {
  const held: Audience[] = useAccount().permissions;
  return held.includes(permission) ? <Outlet /> : <Navigate to={tilesFor(held)[0]?.path ?? '/'} replace />;
}
