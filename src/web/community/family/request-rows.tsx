import type { ReactNode } from 'react';
import type { FamilyRequest, LikelyEntry } from '../../../shared/community/family/contract.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import { useAssociation } from '../../core/association/association.ts';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { showDecision } from '../../core/inbox/decision.tsx';
import { personPage } from '../../core/people/addresses.ts';
import { dotted, formatYearOrDate, relationWord, whoFollows } from '../../core/people/words.ts';
import { InvitationDialog } from '../../core/roll/invitation-dialog.tsx';
import { api } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import { Link } from '../../platform/navigation.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { confirm, withReason } from '../../platform/ui/confirm.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';

interface RequestProps {
  request: FamilyRequest;
}

function factsOf({
  householdNumber: number,
  birthDate,
  phone,
}: Pick<LikelyEntry, 'householdNumber' | 'birthDate' | 'phone'>): string {
  return dotted(
    number && t('people.family', { number }),
    formatYearOrDate(birthDate),
    phone && formatPhone(phone),
  );
}

function whoAsked({ askedBy, isOwn, createdAt }: FamilyRequest): string {
  const date = formatDay(createdAt);
  if (askedBy) return t('familyRequests.askedBy', { name: askedBy, date });
  return t(isOwn ? 'familyRequests.askedOwn' : 'familyRequests.askedOn', { date });
}

function Likely({
  request: { id, householdNumber },
  entry,
}: RequestProps & { entry: LikelyEntry }): ReactNode {
  const { name } = entry;
  const merge = (): void =>
    confirmDecision({
      text: t('familyRequests.sameConfirm', { name, number: householdNumber ?? '' }),
      run: () =>
        api('POST /api/admin/family-requests/{id}/confirm', { params: { id }, body: { sameAs: entry.id } }),
      done: t('familyRequests.confirmed', { name }),
    });
  return (
    <div className="actions justify-between gap-y-1">
      <div>
        <Link className="link inline-flex min-h-11 items-center" to={personPage(entry.id)}>
          {name}
        </Link>
        <p className="-mt-2 text-soft">{factsOf(entry)}</p>
      </div>
      {entry.mayMerge && (
        <Button look="secondary" onClick={merge}>
          {t('familyRequests.same')}
        </Button>
      )}
    </div>
  );
}

function Agree({ request: { id, kind, person } }: RequestProps): ReactNode {
  const [{ name }, { retentionDays: days }] = [person, useAssociation()];
  const send = () => api('POST /api/admin/family-requests/{id}/confirm', { params: { id }, body: {} });
  const acts = {
    addition: () => showDecision(send(), t('familyRequests.confirmed', { name })),
    erasure: () =>
      confirmDecision({
        text: `${t('familyRequests.eraseConfirm', { name, days })} ${whoFollows(person)}`.trim(),
        run: send,
        done: t('familyRequests.erased'),
      }),
    invitation: () =>
      confirm({
        text: t('familyRequests.inviteConfirm', { name }),
        reversible: true,
        run: () =>
          api('POST /api/admin/family-requests/{id}/invitation', { params: { id } }).finally(() =>
            refresh('register'),
          ),
        next: (made) => <InvitationDialog name={name} {...made} />,
      }),
  };
  return <ActionButton run={async () => acts[kind]()}>{t(`familyRequests.do.${kind}`)}</ActionButton>;
}

function decline({ id, kind, isOwn, person: { name } }: FamilyRequest): void {
  confirmDecision({
    ...withReason,
    text: isOwn
      ? t('familyRequests.declineOwnConfirm', { name })
      : t('familyRequests.declineConfirm', { kind, name }),
    run: (body) => api('POST /api/admin/family-requests/{id}/decline', { params: { id }, body }),
    done: t('familyRequests.declined'),
  });
}

function RequestRow({ request }: RequestProps): ReactNode {
  const { kind, person, householdNumber, guardianName, likely } = request;
  return (
    <Row
      picture={<Avatar name={person.name} />}
      title={
        <Link className="link inline-flex min-h-11 items-center" to={personPage(person.id)}>
          {person.name}
        </Link>
      }
      lines={[dotted(relationWord(person), factsOf({ ...person, householdNumber }))]}
    >
      <div className="stack gap-3">
        <div className="flex flex-col gap-1">
          <Badge tone={kind === 'erasure' ? 'danger' : 'plain'}>{t(`familyRequests.kind.${kind}`)}</Badge>
          <p>{whoAsked(request)}</p>
          {kind === 'addition' && guardianName && <p>{t('family.consent.given', { name: guardianName })}</p>}
        </div>
        {request.isFormerMember && <Note tone="wait">{t('familyRequests.former')}</Note>}
        {likely.length > 0 && (
          <div className="rounded-control border border-line p-3">
            <p className="font-semibold">{t('familyRequests.likely')}</p>
            {likely.map((entry) => (
              <Likely key={entry.id} request={request} entry={entry} />
            ))}
          </div>
        )}
        <div className="actions">
          <Agree request={request} />
          <Button look="text" onClick={() => decline(request)}>
            {t('familyRequests.decline')}
          </Button>
        </div>
      </div>
    </Row>
  );
}

export function RequestRows({ requests }: { requests: FamilyRequest[] }): ReactNode {
  return (
    <Rows>
      {requests.map((request) => (
        <RequestRow key={request.id} request={request} />
      ))}
    </Rows>
  );
}
