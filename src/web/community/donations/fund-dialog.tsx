import { type ReactNode, useState } from 'react';
import type { FundView } from '../../../shared/community/donations/contract.ts';
import { rupeesToType } from '../../../shared/platform/display.ts';
import { RupeesField } from '../../core/payments/payment-cells.tsx';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { useDialogForm } from '../../platform/dialog-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField, TextArea, TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';

type Fields = Pick<FundView, 'name' | 'words' | 'hasAppeal' | 'isForOneEvent' | 'isClosed'> & {
  targetPaise: string;
};

const blank: Fields = {
  name: '',
  words: '',
  targetPaise: '',
  hasAppeal: false,
  isForOneEvent: true,
  isClosed: false,
};

function fieldsOf({ name, words, targetPaise, hasAppeal, isForOneEvent, isClosed }: FundView): Fields {
  return {
    name,
    words,
    targetPaise: targetPaise ? rupeesToType(targetPaise) : '',
    hasAppeal,
    isForOneEvent,
    isClosed,
  };
}

/** Without an id it makes a fund. */
export function FundDialog({ id }: { id?: string }): ReactNode {
  // Made once, so that a second try after a lost answer saves the same fund.
  const [newId] = useState(newRequestId);
  const fund = useApi('GET /api/admin/funds').data?.funds.find((one) => one.id === id);
  const name = `fund:${id ?? 'new'}`;
  const form = useDialogForm(name, fund ? fieldsOf(fund) : blank);
  async function save(fields: Fields): Promise<void> {
    await api('PUT /api/admin/funds/{id}', {
      params: { id: id ?? newId },
      body: { ...fields, version: fund?.version },
    });
    await refresh('payments');
    closeDialog();
    toast(t('common.saved'));
  }
  const optional = (label: string): string => t('common.optional', { label });
  return (
    <Dialog title={t(id ? 'donations.fund.edit' : 'donations.fund.add')}>
      <Form form={form} onSubmit={save}>
        <TextField form={form} name="name" label={t('donations.fund.name')} />
        <TextArea form={form} name="words" label={optional(t('donations.fund.words'))} />
        <RupeesField form={form} name="targetPaise" label={optional(t('donations.fund.target'))} />
        <div>
          <CheckboxField
            form={form}
            name="hasAppeal"
            label={t('donations.fund.hasAppeal')}
            hint={t('donations.fund.appealHint')}
          />
          <CheckboxField
            form={form}
            name="isForOneEvent"
            label={t('donations.fund.isForOneEvent')}
            hint={t('donations.fund.eventHint')}
          />
          {id && <CheckboxField form={form} name="isClosed" label={t('donations.fund.isClosed')} />}
        </div>
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
