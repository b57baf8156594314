import { type ReactNode, useEffect } from 'react';
import { createPath, Navigate, Outlet, useLocation } from 'react-router';
import { forgetPage, rememberedPage, rememberPage } from '../features/accounts/remembered-page.ts';
import { hasJustLeft, useAccount, useSession } from '../features/accounts/session.ts';
import { useAssociationQuery } from '../features/association/association.ts';
import { IncomingPage } from '../features/membership/incoming-page.tsx';
import { AgreePage } from '../features/terms/agree-page.tsx';
import { t } from '../platform/words.ts';
import { CardPage } from '../ui/page.tsx';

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
    else if (!hasJustLeft()) rememberPage(page);
  }, [isGuest, page]);

  if (!session) return <Navigate to="/login" replace />;
  return session.account.status === 'member' ? <Outlet /> : <IncomingPage />;
}

export function AgreedOnly(): ReactNode {
  return useAccount().mustAgree ? <AgreePage /> : <Outlet />;
}

export function SubscribersOnly(): ReactNode {
  return useAccount().isSubscribed ? <Outlet /> : <Navigate to="/" replace />;
}

export function AdminsOnly(): ReactNode {
  const { isAdmin, isTreasurer } = useAccount();
  return isAdmin ? <Outlet /> : <Navigate to={isTreasurer ? '/admin/manage/payments' : '/'} replace />;
}

export function TreasurersToo(): ReactNode {
  const { isAdmin, isTreasurer } = useAccount();
  return isAdmin || isTreasurer ? <Outlet /> : <Navigate to="/" replace />;
}
