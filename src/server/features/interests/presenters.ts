import type { Interest } from '../../../shared/contract/interests.ts';
import type { InterestAction, InterestStatus } from '../../../shared/rules/stages.ts';
import type { Row } from '../../platform/db/tables.ts';

type Stored = Row<'interests'>;

export function statusOf({ status, lapsesAt }: Stored): InterestStatus {
  return status === 'pending' && lapsesAt <= new Date().toISOString() ? 'lapsed' : status;
}

export function actionsFor(profileId: string, interest: Stored): InterestAction[] {
  const status = statusOf(interest);
  if (status === 'pending') return interest.fromId === profileId ? ['withdraw'] : ['accept', 'decline'];
  return status === 'accepted' ? ['end'] : [];
}

/** Whoever was declined, or whose accepted interest the other side ended, does not ask again. */
export function whyNotSend(
  profileId: string,
  latest: Stored | undefined,
): 'interestExists' | 'interestRefused' | undefined {
  if (!latest) return undefined;
  const status = statusOf(latest);
  if (status === 'pending' || status === 'accepted') return 'interestExists';
  const wasRefused = (status === 'declined' || status === 'ended') && latest.closedBy !== profileId;
  return wasRefused ? 'interestRefused' : undefined;
}

export function presentInterest(profileId: string, interest: Stored): Interest {
  const isSender = interest.fromId === profileId;
  return {
    id: interest.id,
    status: statusOf(interest),
    direction: isSender ? 'sent' : 'received',
    note: isSender || interest.status !== 'withdrawn' ? interest.note : '',
    sentAt: interest.createdAt,
    lapsesAt: interest.lapsesAt,
    keepsAddressesBack: (isSender ? interest.fromAddresses : interest.toAddresses) === 'kept',
    actions: actionsFor(profileId, interest),
  };
}
