import { type ReactNode, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { DONATION } from '../../../shared/community/donations/rules.ts';
import type { DetailsProps } from '../../core/collecting/slots.ts';
import { t } from '../../platform/translate.ts';
import { CheckboxField, TextArea, TextField } from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { useField } from '../../platform/ui/form.tsx';
import { DonorFields } from './donor-fields.tsx';

/** Asked only once the server has refused the cash, so that it never looks like an ordinary way round the law. */
function CashReason({ name }: { name: string }): ReactNode {
  const form = useFormContext();
  const label = t('donations.fields.cashReason');
  const { error } = useField(name, label);
  const [isAsked, setAsked] = useState(() => !!form.getValues(name));
  if (error && !isAsked) setAsked(true);
  return isAsked && <TextArea form={form} name={name} label={label} />;
}

/** The limit on cash holds for every purpose. The rest is asked only of a donation. */
export function Details({ name, owed }: DetailsProps): ReactNode {
  const form = useFormContext();
  const isCorpus = useWatch({ name: `${name}.isCorpus` });
  const at = (field: string): { form: typeof form; name: string } => ({ form, name: `${name}.${field}` });
  return (
    <>
      <CashReason name={`${name}.cashReason`} />
      {owed.purpose === DONATION && (
        <Fold title={t('donations.fields.fold')} summary={t('donations.fields.foldSummary')}>
          <div className="stack gap-3">
            <TextField {...at('inMemoryOf')} label={t('donations.fields.inMemoryOf')} />
            <TextField {...at('occasion')} label={t('donations.fields.occasion')} />
            <DonorFields prefix={`${name}.`} />
            <div>
              <CheckboxField {...at('isFirm')} label={t('donations.fields.isFirm')} />
              <CheckboxField
                {...at('isForeign')}
                label={t('donations.fields.isForeign')}
                hint={t('donations.fields.foreignHint')}
              />
              <CheckboxField
                {...at('isUnknown')}
                label={t('donations.fields.isUnknown')}
                hint={t('donations.fields.unknownHint')}
              />
              <CheckboxField {...at('isCorpus')} label={t('donations.fields.isCorpus')} />
            </div>
            {isCorpus && (
              <TextField
                {...at('direction')}
                label={t('donations.fields.direction')}
                hint={t('donations.fields.directionHint')}
              />
            )}
          </div>
        </Fold>
      )}
    </>
  );
}
