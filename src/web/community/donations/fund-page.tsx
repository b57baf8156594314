import type { ComponentType, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { FundView } from '../../../shared/community/donations/contract.ts';
import { GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { Button } from '../../platform/ui/button.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { DonationList } from './donation-list.tsx';
import { FundDialog } from './fund-dialog.tsx';
import { Raised, RecordLink } from './parts.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    /** Shown only for a fund whose appeal page can be opened. */
    '/admin/manage/donations/fund': { Share: ComponentType<{ fund: FundView }> };
  }
}

export function FundPage({ additions }: AdditionsTo<'/admin/manage/donations/fund'>): ReactNode {
  const id = useSearchParams()[0].get('id') || GENERAL_FUND;
  const query = useApi('GET /api/admin/funds');
  const fund = query.data?.funds.find((one) => one.id === id);
  return (
    <Page
      narrow
      title={fund?.name ?? t('donations.title')}
      back="/admin/manage/donations"
      backLabel={t('donations.title')}
      actions={
        fund && (fund.isClosed ? <Badge>{t('donations.fund.closed')}</Badge> : <RecordLink fundId={id} />)
      }
    >
      <Loaded query={query}>
        {({ hasDonations }) =>
          fund ? (
            <>
              <section className="card stack gap-3">
                <div className="font-semibold text-lg">
                  <Raised {...fund} />
                </div>
                {fund.words && <p className="whitespace-pre-line">{fund.words}</p>}
                {fund.hasAppeal && hasDonations && (
                  <Added parts={additions.map(({ Share }) => Share)} fund={fund} />
                )}
                {fund.hasAppeal && !hasDonations && <Note>{t('donations.switchedOff')}</Note>}
                {id !== GENERAL_FUND && (
                  <Button
                    look="text"
                    className="self-start"
                    onClick={() => openDialog(<FundDialog id={id} />)}
                  >
                    {t('donations.fund.edit')}
                  </Button>
                )}
              </section>
              <DonationList key={id} fund={id} />
            </>
          ) : (
            <Empty>{t('errors.notFound')}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
