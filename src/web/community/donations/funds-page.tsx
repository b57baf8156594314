import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { FundDialog } from './fund-dialog.tsx';
import { Raised, RecordLink } from './parts.tsx';
import { YearSection } from './year-section.tsx';

export function FundsPage(): ReactNode {
  const query = useApi('GET /api/admin/funds');
  return (
    <Page title={t('donations.title')} actions={<RecordLink />}>
      {query.data?.hasDonations === false && <Note>{t('donations.switchedOff')}</Note>}
      <div className="grid items-start gap-6 xl:grid-cols-[3fr_2fr]">
        <section className="stack gap-3">
          <h2>{t('donations.fund.list')}</h2>
          <Loaded query={query}>
            {({ funds }) => (
              <Rows>
                {funds.map((fund) => (
                  <Row
                    key={fund.id}
                    to={`/admin/manage/donations/fund?id=${fund.id}`}
                    title={fund.name}
                    lines={[
                      fund.isClosed
                        ? t('donations.fund.closed')
                        : fund.hasAppeal && t('donations.fund.public'),
                      <div key="raised" className="pointer-events-none">
                        <Raised {...fund} />
                      </div>,
                    ]}
                  />
                ))}
              </Rows>
            )}
          </Loaded>
          <Button look="text" className="self-start" onClick={() => openDialog(<FundDialog />)}>
            <Plus className="size-5" />
            {t('donations.fund.add')}
          </Button>
        </section>
        <YearSection />
      </div>
    </Page>
  );
}
