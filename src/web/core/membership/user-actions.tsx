import type { ReactNode } from 'react';
import type { UserRow } from '../../../shared/core/membership/contract.ts';
import { whyNotAddUser } from '../../../shared/core/membership/statuses.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { removeAccount } from '../accounts/erasure.tsx';
import { useAccount } from '../accounts/session.ts';
import {
  CorrectAccountDialog,
  confirmEndingTwoStep,
  confirmResetLink,
} from '../accounts/support-dialogs.tsx';
import { confirmInvitation } from '../roll/invitation-dialog.tsx';
import { GuardedButton } from './guarded-button.tsx';
import { approveUser, RollQuestion, rollAnswerFor } from './user-parts.tsx';

export function UserActions({ user, children }: { user: UserRow; children: ReactNode }): ReactNode {
  const { id, permissions } = useAccount();
  const isSelf = id === user.id;
  const isProtected = user.isAdmin && !permissions.includes('roles.manage');

  function addUser(): void {
    const text = t('membership.users.approveConfirm', { name: user.name });
    confirm({
      text,
      failure: 'approveUserFailed',
      defaults: rollAnswerFor(user),
      fields: (form) => <RollQuestion form={form} {...user} />,
      run: (answer) => approveUser(user, answer),
    });
  }

  return (
    <div className="grid w-full grid-cols-[repeat(auto-fit,minmax(7.2rem,1fr))] gap-x-2 gap-y-1.5">
      <GuardedButton
        label={t('membership.users.addUser')}
        look="primary"
        whyNot={whyNotAddUser(user.status)}
        act={addUser}
      />
      {children}
      <GuardedButton
        label={t('membership.users.removeUser')}
        look="danger"
        whyNot={isSelf ? 'ownAccountUnderSettings' : isProtected ? 'committeeAccount' : undefined}
        act={() => removeAccount(user)}
      />
      {(!user.isAdmin || isSelf) && (
        <Button look="text" onClick={() => openDialog(<CorrectAccountDialog user={user} />)}>
          {t('membership.users.correct')}
        </Button>
      )}
      {!user.hasJoined && (
        <Button look="text" onClick={() => confirmInvitation(user)}>
          {t('membership.users.invite')}
        </Button>
      )}
      {!user.isAdmin && user.hasJoined && (
        <Button look="text" onClick={() => confirmResetLink(user)}>
          {t('membership.users.resetLink')}
        </Button>
      )}
      {!user.isAdmin && user.hasTwoStep && (
        <Button look="text" onClick={() => confirmEndingTwoStep(user)}>
          {t('membership.twoStep.action')}
        </Button>
      )}
    </div>
  );
}
