import { type ReactNode, useState } from 'react';
import {
  BEFORE,
  type HolderKind,
  holderKinds,
  type Term,
  terms,
} from '../../../shared/community/dues/choices.ts';
import type { ClassView } from '../../../shared/community/dues/contract.ts';
import { yearsBetween } from '../../../shared/community/dues/years.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { rupeesToType } from '../../../shared/platform/display.ts';
import { RupeesField } from '../../core/payments/payment-cells.tsx';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { useDialogForm } from '../../platform/dialog-form.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField, RadioField, SelectField, TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { toast } from '../../platform/ui/toast.tsx';

const YEARS_BACK = 12;
const SOUNDS_LIKE_LIFE = /life|patron|आजीव|આજીવન/i;
const SOUNDS_LIKE_FAMILY = /family|household|परिवार|कुटुंब|પરિવાર|કુટુંબ/i;

interface ClassValues {
  name: string;
  term: Term;
  per: HolderKind;
  votes: boolean;
  feePaise: string;
  fromYear: string;
  repricesEarlier: boolean;
}

function valuesOf(stored: ClassView | undefined, name: string, thisYear: number): ClassValues {
  const fee = stored?.fees.at(-1);
  return {
    name: stored?.name ?? name,
    term: stored?.term ?? (SOUNDS_LIKE_LIFE.test(name) ? 'life' : 'yearly'),
    per: stored?.per ?? (SOUNDS_LIKE_FAMILY.test(name) ? 'household' : 'person'),
    votes: stored?.votes ?? true,
    feePaise: fee ? rupeesToType(fee.feePaise) : '',
    fromYear: String(Math.max(fee?.fromYear ?? BEFORE, thisYear)),
    repricesEarlier: false,
  };
}

/** Without `id` it adds a class, perhaps by a `name` that the register already holds. */
export function ClassDialog({ id, name = '' }: { id?: string; name?: string }): ReactNode {
  const [requestId] = useState(newRequestId);
  const { classes = [], thisYear = 0 } = useApi('GET /api/admin/dues').data ?? {};
  const stored = classes.find((one) => one.id === id);
  const draft = `duesClass:${id ?? name}`;
  const form = useDialogForm(draft, valuesOf(stored, name, thisYear));
  const years = yearsBetween(thisYear - YEARS_BACK, thisYear + 2).reverse();

  async function save(body: ClassValues): Promise<void> {
    if (id)
      await api('PUT /api/admin/dues/classes/{id}', {
        params: { id },
        body: { ...body, version: stored?.version },
      });
    else await api('POST /api/admin/dues/classes', { body: { ...body, requestId } });
    await refresh('association');
    closeDialog();
    toast(t('common.saved'));
  }

  return (
    <Dialog title={stored?.name ?? t('dues.classes.add')}>
      <Form form={form} onSubmit={save}>
        <TextField form={form} name="name" label={t('dues.classes.name')} autoComplete="off" />
        <RadioField
          form={form}
          name="term"
          label={t('dues.classes.term')}
          hint={form.watch('term') === 'life' ? t('dues.classes.lifeHint') : undefined}
          options={terms.map((value) => ({ value, label: t(`dues.terms.${value}`) }))}
        />
        <RadioField
          form={form}
          name="per"
          label={t('dues.classes.per')}
          options={holderKinds.map((value) => ({ value, label: t(`dues.per.${value}`) }))}
        />
        <RupeesField form={form} name="feePaise" label={t('dues.classes.fee')} />
        <SelectField
          form={form}
          name="fromYear"
          label={t('dues.classes.fromYear')}
          hint={t(id ? 'dues.classes.keepsOldFee' : 'dues.classes.firstYearHint')}
          options={years.map((year) => ({ value: String(year), label: nameOfFinancialYear(year) }))}
        />
        {id && <CheckboxField form={form} name="repricesEarlier" label={t('dues.classes.repricesEarlier')} />}
        <CheckboxField form={form} name="votes" label={t('dues.classes.mayVote')} />
        <SubmitOrCancel>{t('common.save')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}
