import { Download, FileSpreadsheet, HousePlus, TableProperties } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { dotted } from '../../core/people/words.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Added } from '../../platform/ui/added.tsx';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { SearchBox, useListParams } from '../../platform/ui/search-box.tsx';
import { Pager, useTableQuery } from '../../platform/ui/table.tsx';
import { downloadFile, FileMenu } from './file-menu.tsx';
import { FilterBar } from './filter-bar.tsx';
import { selectionOf } from './filter-list.ts';
import { AddHouseholdDialog } from './household-dialogs.tsx';
import { ResultRows } from './result-rows.tsx';

export function RegisterPage({ additions }: AdditionsTo<'/admin/manage/register'>): ReactNode {
  const selection = selectionOf(useListParams()[0]);
  const query = useTableApi('GET /api/admin/people', { query: { ...selection, page: useTableQuery().page } });
  const account = useAccount();
  const actions = (
    <>
      <Button onClick={() => openDialog(<AddHouseholdDialog />)}>
        <HousePlus className="size-5" />
        {t('register.addFamily')}
      </Button>
      <More of={t('register.title')}>
        <Added parts={additions.map(({ Links }) => Links)} />
        <ButtonLink to="/admin/manage/register/fields">
          <TableProperties className="size-5" />
          {t('register.fields.title')}
        </ButtonLink>
        <ButtonLink to="/admin/manage/roll">
          <FileSpreadsheet className="size-5" />
          {t('roll.import.title')}
        </ButtonLink>
        <ActionButton run={() => downloadFile({ format: 'xlsx', show: 'confirmed' })}>
          <Download className="size-5" />
          {t('register.file.whole')}
        </ActionButton>
      </More>
    </>
  );
  return (
    <Page title={t('register.title')} actions={actions}>
      <Added parts={additions.map(({ Notes }) => Notes)} />
      <div className="flex flex-col gap-2">
        <div className="flex">
          <SearchBox bare placeholder={t('register.searchFor')} />
        </div>
        <FilterBar
          standing={additions.map(({ standingFilter }) => standingFilter?.(account)).find(Boolean)}
        />
      </div>
      <Loaded query={query}>
        {(found) =>
          found.total === 0 ? (
            <Empty>{t('register.noMatch')}</Empty>
          ) : (
            <div className="-mt-2 flex flex-col gap-2">
              <div className="flex flex-wrap items-center justify-between gap-x-3">
                <p role="status" className="font-semibold">
                  {dotted(
                    t('register.people', { count: found.total }),
                    t('register.families', { count: found.households }),
                  )}
                </p>
                <FileMenu selection={selection} />
              </div>
              <ResultRows rows={found.rows} additions={additions} />
              {found.pages > 1 && <Pager {...found} />}
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
