import type { ComponentType, ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Member, UserRow } from '../../../shared/core/membership/contract.ts';
import { formatPhone } from '../../../shared/platform/display.ts';
import type { Permission } from '../../../shared/platform/permissions.ts';
import { formatInstant } from '../../platform/dates.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { type Address, useNavigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Badge } from '../../platform/ui/status.tsx';
import { useAccount } from '../accounts/session.ts';
import { CallAndWhatsApp } from '../people/call-and-whatsapp.tsx';
import { GuardedButton } from './guarded-button.tsx';
import { splitActions, tonesWith, type UserRowAddition } from './user-actions.tsx';
import { OnTheRoll, RemovedBefore, UserEmail } from './user-parts.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/view/member': UserRowAddition & {
      /** That of the route which the part reads. Nobody else is shown the part. */
      permission: Permission;
      Part: ComponentType<{ accountId: string }>;
    };
  }
}

type Additions = AdditionsTo<'/admin/view/member'>;

/** The table that led here, with its search, sort and page. */
function useWayBack(): Address {
  const { permissions } = useAccount();
  const table: Address | undefined = useLocation().state?.table;
  return table ?? (permissions.includes('members.manage') ? '/admin/manage/user' : '/admin/overview');
}

function Details({ user }: { user: UserRow }): ReactNode {
  const facts = [
    [t('labels.account.email'), <UserEmail key="email" {...user} />],
    [t('labels.account.username'), user.username],
    [t('membership.users.registered'), formatInstant(user.registeredAt)],
  ] as const;
  return (
    <dl className="flex flex-col gap-2 border-line border-t pt-4 leading-snug">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt className="text-small text-soft">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Summary({ member: { name, phone, rows }, additions }: { member: Member } & Additions): ReactNode {
  const [user] = rows;
  const tones = tonesWith(additions);
  const [viewer, navigate, back] = [useAccount(), useNavigate(), useWayBack()];
  // An action on one of several rows would not say which. Each has its own in its part of the page.
  const added = rows.length === 1 ? additions : [];
  const actions = user && splitActions(user, viewer, added, () => navigate(back, { replace: true }));
  return (
    <div className="card flex flex-col gap-4 sm:p-4!">
      <div className="flex items-center gap-3">
        <Avatar name={name} />
        <div className="min-w-0 grow">
          {phone && <p className="font-semibold">{formatPhone(phone)}</p>}
          {user && (
            <div className="flex flex-wrap gap-1 text-small">
              {[...new Set(rows.map(({ status }) => status))].map((status) => (
                <Badge key={status} tone={tones[status]}>
                  {t(`membership.users.status.${status}`)}
                </Badge>
              ))}
              {user.isAdmin && <Badge>{t('membership.users.admin')}</Badge>}
              <RemovedBefore {...user} />
              <OnTheRoll {...user} />
            </div>
          )}
        </div>
        {actions && (
          <More of={name} compact className="-mr-2">
            {actions.others}
          </More>
        )}
      </div>
      {actions?.main && <GuardedButton {...actions.main} look="primary" />}
      <CallAndWhatsApp phone={phone} />
      {user && <Details user={user} />}
    </div>
  );
}

export function MemberPage({ additions }: Additions): ReactNode {
  const id = useRecordId();
  const { permissions } = useAccount();
  const query = useApi('GET /api/admin/members/{id}', { params: { id } });
  const parts = additions.filter(({ permission }) => permissions.includes(permission));
  return (
    <Page title={t('membership.member.title')} heading={query.data?.name} back={useWayBack()}>
      <Loaded query={query}>
        {(member) => (
          <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[19rem_minmax(0,1fr)]">
            <Summary member={member} additions={additions} />
            <div key={id} className="flex flex-col gap-6">
              <Added parts={parts.map(({ Part }) => Part)} accountId={id} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
