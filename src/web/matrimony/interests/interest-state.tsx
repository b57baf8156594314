import { MapPin, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InterestStatus } from '../../../shared/matrimony/browsing/interest-statuses.ts';
import type { Interest } from '../../../shared/matrimony/interests/contract.ts';
import type { InterestAction } from '../../../shared/matrimony/interests/statuses.ts';
import { api } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { outlastDoubleTap } from '../../platform/double-tap.ts';
import { refreshAll, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Button, type Look } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Badge, type Tone } from '../../platform/ui/status.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { isPartner } from '../profile-options/owner-decides.tsx';
import { ApproachDialog } from './approach-dialog.tsx';

const tones: Partial<Record<InterestStatus, Tone>> = { pending: 'wait', accepted: 'good' };

function confirmClosing(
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

export function InterestBadge({ status, direction }: Interest): ReactNode {
  return <Badge tone={tones[status]}>{t(`interests.status.${status}`, { direction })}</Badge>;
}

export function formatInterestDate({ status, lapsesAt, sentAt }: Interest): string {
  return status === 'pending'
    ? t('interests.lapsesOn', { date: formatDay(lapsesAt) })
    : t('interests.sentOn', { date: formatDay(sentAt) });
}

export function InterestNotes({ note, replyNote, direction }: Interest): ReactNode {
  return [note, replyNote && t('interests.reply', { direction, note: replyNote })].map(
    (text) =>
      text && (
        <blockquote key={text} className="max-w-[65ch] whitespace-pre-line border-marigold border-l-2 pl-3">
          {text}
        </blockquote>
      ),
  );
}

interface InterestButtonProps {
  id: string;
  action: InterestAction;
  person: { id: string; name: string };
  look?: Look;
}

export function InterestButton({ id, action, person, look = 'plain' }: InterestButtonProps): ReactNode {
  const { as } = useActingProfile();
  function press(): void {
    if (action === 'accept') openDialog(<ApproachDialog person={person} acceptingId={id} />);
    else confirmClosing(id, action, person.name, as);
  }
  return (
    <Button look={look} onClick={press}>
      {(action === 'end' || action === 'withdraw') && <X className="size-5" />}
      {t(`interests.actions.${action}`)}
    </Button>
  );
}

interface AddressButtonProps {
  interest: Interest;
  /** Whether the addresses are kept back from this family, where that is known apart from the interest. */
  isKeptBack?: boolean;
}

/** Hides one's addresses from this family or shows them, where that choice makes a difference. */
export function AddressButton({ interest, isKeptBack }: AddressButtonProps): ReactNode {
  const { id, status, keepsAddressesBack } = interest;
  const { profile, as } = useActingProfile();
  const own = useApi('GET /api/profiles/{id}', { params: { id: profile?.id ?? '' } }).data;

  async function toggle(): Promise<void> {
    await api('PUT /api/interests/{id}/sharing', {
      params: { id },
      query: { as },
      body: { keepAddressesBack: !keepsAddressesBack },
    });
    toast(t(keepsAddressesBack ? 'interests.shares.shared' : 'interests.shares.kept'));
    await refreshAll();
  }

  const isShared = status === 'accepted' && (keepsAddressesBack || own?.contactAudience === 'accepted');
  if ((!isKeptBack && !isShared) || (keepsAddressesBack && isPartner(profile))) return null;
  return (
    <ActionButton look="plain" run={() => outlastDoubleTap(toggle())}>
      <MapPin className="size-5" />
      {t(keepsAddressesBack ? 'interests.shares.share' : 'interests.shares.keep')}
    </ActionButton>
  );
}
