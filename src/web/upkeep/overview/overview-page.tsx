import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { useAssociation } from '../../core/association/association.ts';
import { ResetRequests } from '../../core/membership/reset-requests.tsx';
import type { AdditionsTo } from '../../platform/feature.ts';
import { Navigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { Checklist } from './checklist.tsx';
import { MonthsChart } from './months-chart.tsx';
import { Tiles } from './tiles.tsx';
import { WaitingList } from './waiting-list.tsx';

const sideBySide = 'grid items-start gap-5 lg:grid-cols-2';

export function OverviewPage({ additions }: AdditionsTo<'/admin/overview'>): ReactNode {
  const { sendsMail } = useAssociation();
  const { permissions } = useAccount();
  return (
    <Page title={t('overview.title')}>
      <Loaded query={useApi('GET /api/admin/waiting')}>
        {({ overview, rows, checklist }) => (
          <>
            <Added parts={additions.map(({ AboveTiles }) => AboveTiles)} overview={overview} />
            <div className={rows.length > 0 ? sideBySide : 'stack max-w-2xl'}>
              <div className="stack">
                <WaitingList rows={rows} />
                {permissions.includes('members.manage') && <ResetRequests />}
              </div>
              <Checklist steps={checklist} />
            </div>
            <Tiles overview={overview} additions={additions} />
            <div className={sideBySide}>
              <div className="stack empty:hidden">
                <Added parts={additions.map(({ BelowTiles }) => BelowTiles)} overview={overview} />
                {!sendsMail && permissions.includes('members.view') && <Note>{t('mail.notSetUp')}</Note>}
              </div>
              {overview.months && <MonthsChart months={overview.months} />}
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function ToOverview(): ReactNode {
  return <Navigate to="/admin/overview" replace />;
}
