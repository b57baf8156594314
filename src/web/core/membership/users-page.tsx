import { type ComponentType, type ReactNode, useState } from 'react';
import type { UserRow } from '../../../shared/core/membership/contract.ts';
import { api } from '../../platform/api.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { PhoneLink } from '../../platform/ui/contact-links.tsx';
import { Choice } from '../../platform/ui/fields.tsx';
import { AdminPage } from '../../platform/ui/page.tsx';
import { Badge, type Tone } from '../../platform/ui/status.tsx';
import {
  actionsColumn,
  type Column,
  idColumn,
  StatusFilter,
  Table,
  useTableQuery,
} from '../../platform/ui/table.tsx';
import { confirmDecision } from '../inbox/confirm-decision.ts';
import { UserActions } from './user-actions.tsx';
import { OnTheRoll, RemovedBefore, UserEmail } from './user-parts.tsx';

type Status = UserRow['status'];

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/manage/user': {
      /** The further statuses that a member can have, and how each looks. */
      tones?: Partial<Record<Status, Tone>>;
      /** Tells apart the rows of one account. */
      rowKey?(user: UserRow): string | null;
      BelowName?: ComponentType<{ user: UserRow }>;
      Actions?: ComponentType<{ user: UserRow }>;
    };
  }
}

const statusLabel = (status: Status | 'notJoined'): string => t(`membership.users.status.${status}`);

function confirmSeveral(users: UserRow[]): void {
  confirmDecision({
    text: t('membership.users.approveSeveralConfirm', { names: users.map(({ name }) => name).join(', ') }),
    failure: 'approveUserFailed',
    run: () => api('POST /api/admin/approvals', { body: { ids: users.map(({ id }) => id) } }),
    done: (count) => t('membership.users.approved', { count }),
  });
}

export function UsersPage({ additions }: AdditionsTo<'/admin/manage/user'>): ReactNode {
  const tones: Partial<Record<Status, Tone>> = { incoming: 'wait', member: 'plain' };
  Object.assign(tones, ...additions.map((addition) => addition.tones));
  const statuses = [...(Object.keys(tones) as Status[]), 'notJoined'] as const;
  const query = useTableApi('GET /api/admin/accounts', { query: useTableQuery(statuses) });
  const [ticked, setTicked] = useState<string[]>([]);
  const waiting = query.data?.rows.filter(({ status }) => status === 'incoming') ?? [];
  const selected = waiting.filter(({ id }) => ticked.includes(id));

  function nameCell(user: UserRow): ReactNode {
    const name = <span className="font-semibold font-serif text-lg">{user.name}</span>;
    const others = ticked.filter((id) => id !== user.id);
    return (
      <>
        {user.status === 'incoming' ? (
          <Choice
            label={name}
            aria-label={t('membership.users.select', { name: user.name })}
            checked={ticked.includes(user.id)}
            onChange={({ target }) => setTicked(target.checked ? [...others, user.id] : others)}
          />
        ) : (
          name
        )}
        <p className="text-soft">{user.username}</p>
        <Added parts={additions.map(({ BelowName }) => BelowName)} user={user} />
        {user.isAdmin && <Badge>{t('membership.users.admin')}</Badge>}
        <RemovedBefore {...user} />
        <OnTheRoll {...user} />
      </>
    );
  }

  const columns: Column<UserRow>[] = [
    idColumn(),
    { header: t('labels.account.name'), bare: true, className: 'max-lg:-order-1', cell: nameCell },
    { header: t('labels.account.email'), className: 'lg:min-w-[14rem]', cell: UserEmail },
    { header: t('labels.account.phone'), className: 'items-center', cell: PhoneLink },
    {
      header: t('common.table.status'),
      className: 'items-center',
      cell: ({ status }) => <Badge tone={tones[status]}>{statusLabel(status)}</Badge>,
    },
    actionsColumn(
      (user) => (
        <UserActions user={user}>
          <Added parts={additions.map(({ Actions }) => Actions)} user={user} />
        </UserActions>
      ),
      'max-lg:mt-2 lg:w-[17rem]',
    ),
  ];

  const toolbar = waiting.length > 1 && (
    <div className="actions justify-between">
      <Choice
        label={t('membership.users.selectAll')}
        checked={selected.length === waiting.length}
        onChange={({ target }) => setTicked(target.checked ? waiting.map(({ id }) => id) : [])}
      />
      <Button disabled={selected.length === 0} onClick={() => confirmSeveral(selected)}>
        {t('membership.users.approveSelected', { count: selected.length })}
      </Button>
    </div>
  );

  return (
    <AdminPage title={t('membership.users.title')}>
      <Table
        query={query}
        columns={columns}
        keyOf={(user) => [user.id, ...additions.map(({ rowKey }) => rowKey?.(user))].join()}
        searchFor={t('membership.users.search')}
        empty={t('membership.users.empty')}
        filter={<StatusFilter statuses={statuses} label={statusLabel} />}
        toolbar={toolbar}
      />
    </AdminPage>
  );
}
