import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Booked } from '../../../shared/core/payments/owed.ts';
import { sumPaise } from '../../../shared/core/payments/sum-paise.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { download } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { buttonClass } from '../../platform/ui/button.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';

/** By the route that a collector may call too. */
export function TakenReceiptButton({ id, receiptNumber }: { id: string; receiptNumber: string }): ReactNode {
  return (
    <ActionButton
      look="text"
      run={() => download('GET /api/admin/collections/{id}/receipt.pdf', { params: { id } })}
    >
      {t('payments.receipts.download', { number: receiptNumber })}
    </ActionButton>
  );
}

export function ReceiptsMade({ booked: { receipts, whatsAppUrl } }: { booked: Booked }): ReactNode {
  const amount = formatRupees(sumPaise(receipts));
  return (
    <div className="stack">
      <div role="status">
        <Note tone="good">{t('collecting.made.recorded', { amount })}</Note>
      </div>
      <Rows>
        {receipts.map(({ id, receiptNumber, towards, amountPaise }) => (
          <Row
            key={id}
            title={formatRupees(amountPaise)}
            lines={[towards, <TakenReceiptButton key="download" id={id} receiptNumber={receiptNumber} />]}
          />
        ))}
      </Rows>
      <a href={whatsAppUrl} target="_blank" rel="noreferrer" className={buttonClass('primary')}>
        <MessageCircle className="size-5" />
        {t('payments.share.send')}
      </a>
    </div>
  );
}
