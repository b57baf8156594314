import type { ReactNode } from 'react';
import type { UserRow } from '../../../shared/core/membership/contract.ts';
import {
  whyNotAddMatrimony,
  whyNotAddUser,
  whyNotRemoveMatrimony,
} from '../../../shared/matrimony/profiles/stages.ts';
import type { ErrorCode } from '../../../shared/platform/catalogues.ts';
import { confirmApproval } from '../../matrimony/profiles/review-actions.tsx';
import { refusal } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { Button, type Look } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog, showProblem } from '../../platform/ui/dialog.tsx';
import { useErasure } from '../../upkeep/erasure/use-erasure.tsx';
import { useAccount } from '../accounts/session.ts';
import {
  CorrectAccountDialog,
  confirmEndingTwoStep,
  confirmResetLink,
} from '../accounts/support-dialogs.tsx';
import { confirmInvitation } from '../roll/invitation-dialog.tsx';
import { approveUser, RollQuestion, rollAnswerFor } from './user-parts.tsx';

interface GuardedProps {
  label: string;
  look: Look;
  whyNot: ErrorCode | undefined;
  act(): void;
}

/** Always there, so that an admin who presses it learns why it does not apply. The server has the same guard. */
function GuardedButton({ label, look, whyNot, act }: GuardedProps): ReactNode {
  return (
    <Button
      look={whyNot ? 'plain' : look}
      className={`px-2! ${whyNot ? 'font-normal! text-soft!' : ''}`}
      onClick={whyNot ? () => showProblem(refusal(whyNot)) : act}
    >
      {label}
    </Button>
  );
}

export function UserActions({ user }: { user: UserRow }): ReactNode {
  const erasure = useErasure();
  const isSelf = useAccount().id === user.id;
  const profile = { id: user.profileId ?? '', name: user.profileName ?? user.name };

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
      <GuardedButton
        label={t('membership.users.addMatrimony')}
        look="primary"
        whyNot={whyNotAddMatrimony(user.stage)}
        act={() => confirmApproval(profile)}
      />
      <GuardedButton
        label={t('membership.users.removeMatrimony')}
        look="plain"
        whyNot={whyNotRemoveMatrimony(user.stage)}
        act={() => erasure.removeProfile(profile, 'approved')}
      />
      <GuardedButton
        label={t('membership.users.removeUser')}
        look="danger"
        whyNot={isSelf ? 'ownAccountUnderSettings' : undefined}
        act={() => erasure.removeAccount(user)}
      />
      {(!user.isAdmin || isSelf) && (
        <Button look="text" onClick={() => openDialog(<CorrectAccountDialog user={user} />)}>
          {t('accounts.correct.action')}
        </Button>
      )}
      {!user.hasJoined && (
        <Button look="text" onClick={() => confirmInvitation(user)}>
          {t('roll.invite.action')}
        </Button>
      )}
      {!user.isAdmin && user.hasJoined && (
        <Button look="text" onClick={() => confirmResetLink(user)}>
          {t('accounts.resetLink.action')}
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
