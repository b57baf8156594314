import { HousePlus, Send, Trash2, UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../../shared/community/register/contract.ts';
import type { PersonView } from '../../../shared/core/people/views.ts';
import { memberPage } from '../../core/accounts/member-address.ts';
import { householdPage } from '../../core/people/addresses.ts';
import { whoFollows } from '../../core/people/words.ts';
import { InvitationDialog } from '../../core/roll/invitation-dialog.tsx';
import { api, onRefusal } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { StartHouseholdDialog } from './household-dialogs.tsx';
import { useWayBack } from './way-back.ts';

function confirmInviting({ id, name }: PersonView): void {
  confirm({
    text: t('register.confirmInvite', { name }),
    reversible: true,
    run: () => api('POST /api/admin/people/{id}/invitation', { params: { id }, body: {} }),
    next: (made) => <InvitationDialog name={name} {...made} />,
  });
}

export function PersonActions({ entry: { person, household, accountId } }: { entry: Entry }): ReactNode {
  const { pathname, search } = window.location;
  const isAdultMember = person.isConfirmed && !person.isDeceased && !person.isChild;
  return (
    <>
      {isAdultMember && !person.hasJoined && (
        <Button onClick={() => confirmInviting(person)}>
          <Send className="size-5" />
          {t('register.invite')}
        </Button>
      )}
      {accountId && (
        <ButtonLink to={memberPage(accountId)} state={{ table: pathname + search }}>
          <UserCog className="size-5" />
          {t('register.openAccount')}
        </ButtonLink>
      )}
      {isAdultMember && !household && (
        <Button onClick={() => openDialog(<StartHouseholdDialog person={person} />)}>
          <HousePlus className="size-5" />
          {t('register.startFamily')}
        </Button>
      )}
    </>
  );
}

export function EraseButton({ entry: { person, household, accountId } }: { entry: Entry }): ReactNode {
  const [navigate, { back, state }] = [useNavigate(), useWayBack()];
  const { id, name } = person;
  async function erase(): Promise<void> {
    // After a lost answer the entry is gone already, which is what was asked for.
    await api('DELETE /api/admin/people/{id}', { params: { id } }).catch(onRefusal('notFound', () => {}));
    await navigate(household ? householdPage(household.id) : back, { replace: true, state });
    void refresh('register');
    toast(t('register.erase.done', { name }));
  }
  const text = [
    t('register.erase.confirm', { name }),
    accountId && t('register.erase.withAccount'),
    whoFollows(person),
  ]
    .filter(Boolean)
    .join(' ');
  return (
    !person.hasJoined && (
      <Button look="danger" onClick={() => confirm({ text, run: erase })}>
        <Trash2 className="size-5" />
        {t('register.erase.action')}
      </Button>
    )
  );
}
