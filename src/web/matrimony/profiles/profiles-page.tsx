import type { ReactNode } from 'react';
import type { ProfileRow } from '../../../shared/matrimony/profiles/contract.ts';
import { reviews } from '../../../shared/matrimony/profiles/stages.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { AdminPage } from '../../platform/ui/page.tsx';
import {
  actionsColumn,
  type Column,
  idColumn,
  StatusFilter,
  Table,
  useTableQuery,
} from '../../platform/ui/table.tsx';
import { choiceLabel } from './choices.ts';
import { formatProfileNumber } from './profile-parts.tsx';
import { hasDetails, ReviewActions, ReviewStatus } from './review-actions.tsx';

const statuses = [...reviews, 'changed'] as const;

function Candidate({ name, number, photo, gender, age, location, status }: ProfileRow): ReactNode {
  if (status === 'draft') {
    return (
      <>
        {name && <p className="font-semibold font-serif text-lg">{name}</p>}
        <p className="text-soft">{t('profiles.admin.notSubmitted')}</p>
      </>
    );
  }
  if (!name || !gender || age === null) return <p className="text-soft">{t('profiles.admin.unnamed')}</p>;
  return (
    <div className="flex items-baseline gap-3">
      {photo && (
        <img
          src={photo}
          alt=""
          loading="lazy"
          width={50}
          height={62}
          className="shrink-0 self-start rounded-control"
        />
      )}
      <div>
        <p className="font-semibold font-serif text-lg">{name}</p>
        <p className="text-soft">
          {[
            formatProfileNumber(number ?? 0),
            choiceLabel(gender),
            t('profiles.sheet.age', { age }),
            location,
          ].join(' · ')}
        </p>
      </div>
    </div>
  );
}

function Owner({ account }: ProfileRow): ReactNode {
  return (
    <>
      <p>{account.name}</p>
      <p className="text-soft">{account.email}</p>
    </>
  );
}

function Actions(row: ProfileRow): ReactNode {
  return (
    <>
      {hasDetails(row) && (
        <ButtonLink look="plain" to={`/admin/view/profile?id=${row.id}`}>
          {t('profiles.admin.read')}
        </ButtonLink>
      )}
      <ReviewActions row={row} />
    </>
  );
}

export function ProfilesPage(): ReactNode {
  const columns: Column<ProfileRow>[] = [
    idColumn(),
    { header: t('profiles.admin.profile'), bare: true, className: 'max-lg:-order-1', cell: Candidate },
    { header: t('profiles.admin.account'), className: 'lg:min-w-[14rem]', cell: Owner },
    { header: t('common.table.status'), className: 'lg:max-w-56', cell: ReviewStatus },
    actionsColumn(Actions, 'max-lg:mt-2'),
  ];
  return (
    <AdminPage title={t('profiles.admin.title')}>
      <Table
        query={useTableApi('GET /api/admin/profiles', { query: useTableQuery(statuses) })}
        columns={columns}
        keyOf={({ id }) => id}
        searchFor={t('profiles.admin.search')}
        empty={t('profiles.admin.empty')}
        filter={<StatusFilter statuses={statuses} label={(status) => t(`profiles.admin.status.${status}`)} />}
      />
    </AdminPage>
  );
}
