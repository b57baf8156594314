import type { Holding, HoldingRow } from '../../../shared/core/collecting/contract.ts';
import { formatRupees, rupeesToType } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { today } from '../../platform/dates.ts';
import { refresh } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { confirm, withReason } from '../../platform/ui/confirm.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { toast } from '../../platform/ui/toast.tsx';
import { DayField, RupeesField } from '../payments/payment-cells.tsx';
import { newRequestId } from '../payments/request-id.ts';

export function askHandIn({ id, name, cashPaise, chequePaise }: Holding): void {
  const requestId = newRequestId();
  const typed = (paise: number): string => rupeesToType(Math.max(0, paise));
  confirm({
    text: t('collecting.handIn.confirm', { name }),
    reversible: true,
    defaults: { cashPaise: typed(cashPaise), chequePaise: typed(chequePaise), handedOn: today(), note: '' },
    fields: (form) => (
      <>
        {cashPaise > 0 && <RupeesField form={form} name="cashPaise" label={t('collecting.handIn.cash')} />}
        {chequePaise > 0 && (
          <RupeesField form={form} name="chequePaise" label={t('collecting.handIn.cheques')} />
        )}
        <DayField form={form} name="handedOn" label={t('collecting.handIn.on')} />
        <TextField
          form={form}
          name="note"
          label={t('collecting.handIn.note')}
          hint={t('collecting.handIn.noteHint')}
        />
      </>
    ),
    async run(fields) {
      await api('POST /api/admin/holdings/{id}/hand-ins', { params: { id }, body: { ...fields, requestId } });
      await refresh('holdings');
      toast(t('collecting.handIn.done'));
    },
  });
}

export function askUndo({ name }: Holding, { id, cashPaise, chequePaise }: HoldingRow): void {
  confirm({
    text: t('collecting.handIn.undoConfirm', { name, amount: formatRupees(-cashPaise - chequePaise) }),
    reversible: true,
    ...withReason,
    async run(body) {
      await api('POST /api/admin/hand-ins/{id}/undo', { params: { id: String(id) }, body });
      await refresh('holdings');
      toast(t('collecting.held.kinds.handInUndone'));
    },
  });
}
