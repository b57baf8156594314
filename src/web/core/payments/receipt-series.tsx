import type { ReactNode } from 'react';
import { api } from '../../platform/api.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { confirm } from '../../platform/ui/confirm.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { toast } from '../../platform/ui/toast.tsx';

async function askForLastNumber(): Promise<void> {
  confirm({
    text: t('payments.series.confirm', await api('GET /api/admin/receipt-series')),
    defaults: { lastSerial: '' },
    fields: (form) => (
      <TextField
        form={form}
        name="lastSerial"
        label={t('payments.series.last')}
        inputMode="numeric"
        className="max-w-40"
      />
    ),
    run: async (body) =>
      toast(t('payments.series.done', await api('PUT /api/admin/receipt-series', { body }))),
  });
}

export function ReceiptSeriesButton(): ReactNode {
  return <ActionButton run={askForLastNumber}>{t('payments.series.action')}</ActionButton>;
}
