import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Row, Rows } from '../../platform/ui/rows.tsx';

/** With nothing switched on there is no menu entry, and this is the way to a receipt. */
export function Sections(): ReactNode {
  const payments = useApi('GET /api/pay/payments').data?.items ?? [];
  if (payments.length === 0) return null;
  const number = payments.find(({ receiptNumber }) => receiptNumber)?.receiptNumber;
  return (
    <Rows>
      <Row
        to="/pay"
        title={t('payments.receipts.title')}
        lines={[number && t('paying.latest', { number })]}
      />
    </Rows>
  );
}
