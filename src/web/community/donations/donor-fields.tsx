import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { idKinds } from '../../../shared/community/donations/rules.ts';
import { t } from '../../platform/translate.ts';
import { CheckboxField, noAutocorrect, SelectField, TextArea, TextField } from '../../platform/ui/fields.tsx';

/** `prefix` is where the form keeps the details, such as `details.`. */
export function IdFields({ prefix }: { prefix: string }): ReactNode {
  const form = useFormContext();
  // The blank answer means a PAN.
  const others = idKinds.filter((kind) => kind !== 'pan');
  return (
    <>
      <p className="text-soft">{t('donations.fields.private')}</p>
      <TextArea form={form} name={`${prefix}address`} rows={2} label={t('donations.fields.address')} />
      <SelectField
        form={form}
        name={`${prefix}idKind`}
        label={t('donations.fields.idKind')}
        blank={t('donations.idKinds.pan')}
        options={others.map((value) => ({ value, label: t(`donations.idKinds.${value}`) }))}
      />
      <TextField
        form={form}
        name={`${prefix}idNumber`}
        label={t('donations.fields.idNumber')}
        hint={t('donations.fields.idHint')}
        autoComplete="off"
        {...noAutocorrect}
      />
    </>
  );
}

/** What the committee can also add later. */
export function DonorFields({ prefix }: { prefix: string }): ReactNode {
  const form = useFormContext();
  return (
    <>
      <CheckboxField form={form} name={`${prefix}showsName`} label={t('donations.fields.showsName')} />
      <TextField
        form={form}
        name={`${prefix}phone`}
        type="tel"
        autoComplete="off"
        label={t('donations.fields.phone')}
      />
      <IdFields prefix={prefix} />
    </>
  );
}
