import type { ReactNode } from 'react';
import type { FundView } from '../../../shared/community/donations/contract.ts';
import { DONATION, type DonationMark } from '../../../shared/community/donations/rules.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { ProgressBar } from '../../platform/ui/progress-bar.tsx';
import { Badge } from '../../platform/ui/status.tsx';

export function Raised({ raisedPaise, targetPaise }: FundView): ReactNode {
  const amount = formatRupees(raisedPaise);
  if (!targetPaise) return t('donations.fund.raised', { amount });
  const label = t('donations.fund.raisedOf', { amount, target: formatRupees(targetPaise) });
  return <ProgressBar label={label} done={raisedPaise} total={targetPaise} />;
}

export function Marks({ marks }: { marks: DonationMark[] }): ReactNode {
  return (
    <div className="mt-1 flex flex-wrap gap-1">
      {marks.map((mark) => (
        <Badge key={mark} tone={mark === 'flaggedCash' ? 'danger' : 'plain'}>
          {t(`donations.marks.${mark}`)}
        </Badge>
      ))}
    </div>
  );
}

export function RecordLink({ fundId }: { fundId?: string }): ReactNode {
  return (
    <ButtonLink to={`/admin/manage/door?purpose=${DONATION}${fundId ? `&subject=${fundId}` : ''}`}>
      {t('donations.record')}
    </ButtonLink>
  );
}
