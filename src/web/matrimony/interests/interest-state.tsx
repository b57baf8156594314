import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Interest } from '../../../shared/matrimony/interests/contract.ts';
import type { InterestAction, InterestStatus } from '../../../shared/matrimony/interests/statuses.ts';
import { api, type Output } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { refreshAll, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Badge, type Tone } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { ApproachDialog } from './approach-dialog.tsx';

const tones: Partial<Record<InterestStatus, Tone>> = { pending: 'wait', accepted: 'good' };

export function confirmClosing(
  id: string,
  action: Exclude<InterestAction, 'accept'>,
  name: string,
  as: string | undefined,
): void {
  confirm({
    text: t(`interests.confirm.${action}`, { name }),
    reversible: true,
    async run() {
      await api(`POST /api/interests/{id}/${action}`, { params: { id }, query: { as } });
      toast(t(`interests.done.${action}`));
      await refreshAll();
    },
  });
}

interface StateProps {
  interest: Interest;
  /** Whether the addresses are kept back from this family, where that is known apart from the interest. */
  isKeptBack?: boolean;
  person: { id: string; name: string };
}

/** Where an interest stands, with what the server says can be done about it. */
export function InterestState({ interest, isKeptBack, person }: StateProps): ReactNode {
  const { id, status, direction, note, replyNote, actions, keepsAddressesBack } = interest;
  const { profile, as } = useActingProfile();
  const input = { params: { id }, query: { as } };
  const own = useApi('GET /api/profiles/{id}', { params: { id: profile?.id ?? '' } }).data;

  function press(action: InterestAction): void {
    if (action === 'accept') openDialog(<ApproachDialog person={person} acceptingId={id} />);
    else confirmClosing(id, action, person.name, as);
  }

  async function toggleAddresses(): Promise<void> {
    await api('PUT /api/interests/{id}/sharing', {
      ...input,
      body: { keepAddressesBack: !keepsAddressesBack },
    });
    toast(t(keepsAddressesBack ? 'interests.shares.shared' : 'interests.shares.kept'));
    await refreshAll();
  }

  return (
    <div className="flex flex-col gap-2">
      <Badge tone={tones[status]}>{t(`interests.status.${status}`, { direction })}</Badge>
      {note && (
        <blockquote className="whitespace-pre-line border-marigold border-l-4 pl-3">{note}</blockquote>
      )}
      {replyNote && (
        <blockquote className="whitespace-pre-line border-marigold border-l-4 pl-3">
          {t('interests.reply', { direction, note: replyNote })}
        </blockquote>
      )}
      <p className="text-soft">
        {status === 'pending'
          ? t('interests.lapsesOn', { date: formatDay(interest.lapsesAt) })
          : t('interests.sentOn', { date: formatDay(interest.sentAt) })}
      </p>
      <div className="actions empty:hidden">
        {actions.map((action) => (
          <Button key={action} look={action === 'accept' ? 'primary' : 'plain'} onClick={() => press(action)}>
            {t(`interests.actions.${action}`)}
          </Button>
        ))}
        {(isKeptBack ||
          (status === 'accepted' && (keepsAddressesBack || own?.contactAudience === 'accepted'))) && (
          <ActionButton look="text" run={toggleAddresses}>
            {t(keepsAddressesBack ? 'interests.shares.share' : 'interests.shares.keep')}
          </ActionButton>
        )}
      </div>
    </div>
  );
}

export function InterestPanel({
  interest,
  maySend,
  isAway,
  keepsAddressesBack,
  person,
}: Output<'GET /api/profiles/{id}/interest'> & Pick<StateProps, 'person'>): ReactNode {
  return (
    <>
      {interest && <InterestState interest={interest} isKeptBack={keepsAddressesBack} person={person} />}
      {isAway && <p className="text-soft">{t('errors.notTakingInterests')}</p>}
      {maySend && (
        <Button onClick={() => openDialog(<ApproachDialog person={person} />)}>
          <Send className="size-5" />
          {t('interests.send')}
        </Button>
      )}
    </>
  );
}
