import type { ReactNode } from 'react';
import { type UseFormReturn, useWatch } from 'react-hook-form';
import { CONTACT_DAYS, kinds } from '../../../shared/community/announcements/rules.ts';
import { t } from '../../platform/translate.ts';
import { RadioField, TextArea, TextField } from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import type { NoticeFields } from './form.ts';
import { RitesField } from './rites-field.tsx';

export interface FormProps {
  form: UseFormReturn<NoticeFields>;
}

export function KindField({ form }: FormProps): ReactNode {
  const options = kinds.map((value) => ({ value, label: t(`announcements.kinds.${value}`) }));
  return (
    <div className="sm:[&_label]:inline-flex sm:[&_label]:min-w-[33%]">
      <RadioField form={form} name="kind" label={t('announcements.form.kind')} options={options} />
    </div>
  );
}

function CondolenceFields({ form }: FormProps): ReactNode {
  return (
    <>
      <TextField form={form} name="title" label={t('announcements.form.deceased')} autoComplete="off" />
      <TextField
        form={form}
        name="contactPhone"
        type="tel"
        autoComplete="off"
        label={t('announcements.form.contactPhone')}
        hint={t('announcements.form.contactHint', { days: CONTACT_DAYS })}
      />
      <RitesField />
      <Fold title={t('announcements.form.moreDetails')} summary={t('announcements.form.moreDetailsSummary')}>
        <div className="stack">
          <TextField form={form} name="contactName" label={t('announcements.form.contactName')} />
          <TextField form={form} name="address" label={t('announcements.form.address')} autoComplete="off" />
          <TextArea
            form={form}
            name="text"
            label={t('announcements.form.fewWords')}
            hint={t('announcements.form.fewWordsHint')}
          />
        </div>
      </Fold>
    </>
  );
}

export function WordFields({ form }: FormProps): ReactNode {
  if (useWatch({ control: form.control, name: 'kind' }) === 'condolence')
    return <CondolenceFields form={form} />;
  return (
    <>
      <TextField form={form} name="title" label={t('common.title')} autoComplete="off" />
      <TextArea form={form} name="text" label={t('announcements.form.text')} rows={6} />
    </>
  );
}
