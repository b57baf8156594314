import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { idInApprovalLink } from '../../../shared/core/accounts/approval-links.ts';
import type { Permission } from '../../../shared/platform/permissions.ts';
import { Navigate } from '../../platform/navigation.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { CardPage } from '../../platform/ui/page.tsx';
import { AgreePage } from '../terms/agree-page.tsx';
import { rememberPage } from './remembered-page.ts';
import { useSession } from './session.ts';

export function DeadLinkPage({ title }: { title: string }): ReactNode {
  return (
    <CardPage title={title} lead={t('accounts.approval.gone')}>
      <ButtonLink to="/admin/overview">{t('common.backToOverview')}</ButtonLink>
    </CardPage>
  );
}

/** Guards a page opened from an approval link. It needs the permission, and the id in the link. */
export function ApprovalGate({
  title,
  permission,
  children,
}: {
  title: string;
  permission: Permission;
  children(id: string): ReactNode;
}): ReactNode {
  const account = useSession()?.account;
  const { pathname } = useLocation();
  const id = idInApprovalLink(pathname.split('/')[2]?.replace(/%2A/gi, '*') ?? '');
  const isGuest = !account;
  useEffect(() => {
    if (isGuest) rememberPage(pathname);
  }, [isGuest, pathname]);

  if (!account) {
    return (
      <CardPage title={title} lead={t('accounts.approval.logIn')}>
        <ButtonLink to="/login">{t('shell.logIn')}</ButtonLink>
      </CardPage>
    );
  }
  if (account.mustSetUpTwoStep) return <Navigate to="/settings/security" />;
  if (!account.permissions.includes(permission)) {
    return (
      <CardPage title={t('errorTitles.mayNotApprove')} lead={t('errors.mayNotApprove')}>
        <ButtonLink to="/">{t('shell.notFound.home')}</ButtonLink>
      </CardPage>
    );
  }
  if (account.mustAgree) return <AgreePage />;
  return id ? children(id) : <DeadLinkPage title={title} />;
}
