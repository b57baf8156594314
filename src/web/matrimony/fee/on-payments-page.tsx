import type { ReactNode } from 'react';
import { FIRST_PURPOSE } from '../../../shared/core/payments/statuses.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

export const order = 20;

export function Link(): ReactNode {
  return (
    <ButtonLink look="secondary" to="/admin/manage/record-payment">
      {t('fee.record.open')}
    </ButtonLink>
  );
}

function Consequence({ action }: { action: 'approve' | 'refund' }): ReactNode {
  return <p>{t(action === 'approve' ? 'fee.afterApproval' : 'fee.afterRefund')}</p>;
}

export const consequenceOf = { [FIRST_PURPOSE]: Consequence };
