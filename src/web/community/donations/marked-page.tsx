import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { donationMarks } from '../../../shared/community/donations/rules.ts';
import { t } from '../../platform/translate.ts';
import { Page } from '../../platform/ui/page.tsx';
import { DonationList } from './donation-list.tsx';

export function MarkedPage(): ReactNode {
  const wanted = useSearchParams()[0].get('mark');
  const mark = donationMarks.find((known) => known === wanted) ?? 'unknown';
  return (
    <Page
      narrow
      title={t(`donations.marks.${mark}`)}
      lead={t('donations.allYears')}
      back="/admin/manage/donations"
      backLabel={t('donations.title')}
    >
      <DonationList key={mark} mark={mark} />
    </Page>
  );
}
