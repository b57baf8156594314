import type { ComponentType, ReactNode } from 'react';
import type { PreparedRow } from '../../../shared/matrimony/prepared/contract.ts';
import { preparedStates } from '../../../shared/matrimony/prepared/prepared.ts';
import { showDecision } from '../../core/inbox/decision.tsx';
import { api, type Output } from '../../platform/api.ts';
import { formatDay } from '../../platform/dates.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Avatar } from '../../platform/ui/avatar.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Pager, SelectFilter, StatusFilter, useTableQuery } from '../../platform/ui/table.tsx';
import { MarkPaidButton } from './mark-paid.tsx';
import { draftPage, expiryOf, lacksOf, nameOf, StateBadge } from './row-words.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/admin/manage/prepared': { Links?: ComponentType<{ batchId: string | undefined }> };
  }
}

type List = Output<'GET /api/admin/prepared'>;

function BatchFilter({ batches }: Pick<List, 'batches'>): ReactNode {
  const [params] = useListParams();
  if (batches.length === 0 && !params.has('batch')) return null;
  const options = batches.map(({ id, fileName, createdAt }) => ({
    value: id,
    label: `${fileName}, ${formatDay(createdAt)}`,
  }));
  return <SelectFilter name="batch" label={t('prepared.batch')} options={options} />;
}

function confirmApproval(rows: PreparedRow[]): void {
  async function run(): Promise<void> {
    const result = await api('POST /api/admin/prepared/approve', { body: { ids: rows.map(({ id }) => id) } });
    await showDecision(Promise.resolve(result), t('prepared.approve.done', { count: result.approved }));
  }
  confirm({
    text: t('prepared.approve.confirm', { names: rows.map(nameOf).join(', ') }),
    reversible: true,
    run,
  });
}

/** Approval is offered only over a list of those whom it approves. */
function Approval({ rows, confirmed }: List): ReactNode {
  const [params, set] = useListParams();
  if (params.get('status') === 'confirmed' && rows.length > 0)
    return (
      <Button className="self-start" onClick={() => confirmApproval(rows)}>
        {t('prepared.approve.action', { count: rows.length })}
      </Button>
    );
  return (
    confirmed > 0 && (
      <Button look="text" className="self-start" onClick={() => set('status', 'confirmed')}>
        {t('prepared.approve.waiting', { count: confirmed })}
      </Button>
    )
  );
}

function Draft(row: PreparedRow): ReactNode {
  return (
    <Row
      to={row.state === 'confirmed' ? `/admin/view/profile?id=${row.id}` : draftPage(row.id)}
      picture={<Avatar name={row.name} photo={row.photo} />}
      title={nameOf(row)}
      lines={[t('prepared.account', { name: row.account.name })]}
    >
      <div className="-mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-small text-soft leading-snug sm:ml-15">
        <StateBadge state={row.state} />
        <p>{expiryOf(row)}</p>
        <p className="basis-full empty:hidden">{lacksOf(row)}</p>
      </div>
    </Row>
  );
}

export function PreparedListPage({ additions }: AdditionsTo<'/admin/manage/prepared'>): ReactNode {
  const [params] = useListParams();
  const batch = params.get('batch') ?? undefined;
  const { q, page, status } = useTableQuery(preparedStates);
  const query = useTableApi('GET /api/admin/prepared', { query: { q, page, status, batch } });
  const actions = (
    <>
      <Added parts={additions.map(({ Links }) => Links)} batchId={batch} />
      <ButtonLink look="text" to="/admin/manage/prepared/add">
        {t('prepared.add.title')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('overview.tiles.biodatas.title')} lead={t('prepared.lead')} actions={actions}>
      <div className="flex flex-wrap items-end gap-3">
        <SearchBox placeholder={t('prepared.search')} />
        <StatusFilter statuses={preparedStates} label={(state) => t(`prepared.states.${state}`)} />
        <BatchFilter batches={query.data?.batches ?? []} />
      </div>
      <Loaded query={query}>
        {(list) => (
          <>
            {batch && list.unpaid > 0 && (
              <div className="flex flex-wrap items-center gap-x-3">
                <p>{t('prepared.paid.unpaid', { count: list.unpaid })}</p>
                <MarkPaidButton
                  of="batch"
                  id={batch}
                  consequence={t('prepared.paid.confirmBatch', { count: list.unpaid })}
                />
              </div>
            )}
            <Approval {...list} />
            {list.rows.length === 0 ? (
              <Empty>{t(q || status || batch ? 'common.table.noMatch' : 'prepared.empty')}</Empty>
            ) : (
              <Rows>
                {list.rows.map((row) => (
                  <Draft key={row.id} {...row} />
                ))}
              </Rows>
            )}
            {list.pages > 1 && <Pager {...list} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
