import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import type { VoterRow, VotersPage as Voters } from '../../../shared/community/arrears/contract.ts';
import { voterName } from '../../../shared/community/arrears/voter-name.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { dotted, formatYearOrDate } from '../../core/people/words.ts';
import { download } from '../../platform/api.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { useListParams } from '../../platform/ui/search-box.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { Pager, useTableQuery } from '../../platform/ui/table.tsx';
import { CutOffDialog } from './cut-off-dialog.tsx';
import { SheetButtons } from './sheet-buttons.tsx';
import { MakeListButton, VoterLists } from './voter-lists.tsx';

function Voter({ voter }: { voter: VoterRow }): ReactNode {
  return (
    <Row
      picture={<span className="min-w-8 shrink-0 text-right text-soft tabular-nums">{voter.serial}</span>}
      title={voterName(t, voter)}
      lines={[dotted(voter.memberNumber, voter.className, voter.area)]}
    />
  );
}

function Summary({ asOf, total, waitingClaims }: Voters): ReactNode {
  const [, set] = useListParams();
  return (
    <div className="card stack">
      <div>
        <p role="status" className="font-semibold font-serif text-xl">
          {t('voters.count', { count: total, date: formatYearOrDate(asOf) })}
        </p>
        <Button
          look="text"
          onClick={() => openDialog(<CutOffDialog asOf={asOf} onChosen={(date) => set('asOf', date)} />)}
        >
          <CalendarDays className="size-5" />
          {t('voters.changeDate')}
        </Button>
      </div>
      {waitingClaims > 0 && <Note tone="wait">{t('voters.waitingClaims', { count: waitingClaims })}</Note>}
      {total > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          <MakeListButton key={asOf} asOf={asOf} />
          <More of={t('voters.title')}>
            <SheetButtons
              save={(format) => download('POST /api/admin/voters/export', { body: { asOf, format } })}
            />
          </More>
        </div>
      )}
    </div>
  );
}

export function VotersPage(): ReactNode {
  const asOf = useListParams()[0].get('asOf') ?? undefined;
  const query = useTableApi('GET /api/admin/voters', { query: { asOf, page: useTableQuery().page } });
  const isTreasurer = useAccount().permissions.includes('payments.manage');
  return (
    <Page
      title={t('voters.title')}
      lead={`${t('voters.lead')} ${t('voters.oneVote')}`}
      back={isTreasurer ? '/admin/manage/dues' : '/admin/manage/register'}
    >
      <Loaded query={query}>
        {(list) => (
          <div className="grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
            <div className="stack min-w-0">
              <Summary {...list} />
              <VoterLists />
            </div>
            {list.total === 0 ? (
              <Empty>{t('voters.empty')}</Empty>
            ) : (
              <div className="stack min-w-0">
                <Rows>
                  {list.rows.map((voter) => (
                    <Voter key={voter.serial} voter={voter} />
                  ))}
                </Rows>
                {list.pages > 1 && <Pager {...list} />}
              </div>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
