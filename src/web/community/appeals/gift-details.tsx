import type { ReactNode } from 'react';
import { GENERAL_FUND } from '../../../shared/community/donations/rules.ts';
import { t } from '../../platform/translate.ts';
import { CheckboxField, TextField } from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { IdFields } from '../donations/donor-fields.tsx';
import type { Giving } from './gift.ts';

export function GiftDetails({ form, id, isMember }: Giving): ReactNode {
  return (
    <>
      {id !== GENERAL_FUND && (
        <CheckboxField form={form} name="details.showsName" label={t('appeals.give.showsName')} />
      )}
      <Fold className="-mb-3" title={t('donations.fields.fold')} summary={t('appeals.give.more')}>
        <div className="stack gap-3 pb-3">
          <TextField form={form} name="details.inMemoryOf" label={t('donations.fields.inMemoryOf')} />
          <CheckboxField
            form={form}
            name="details.isCorpus"
            label={t('appeals.give.corpus')}
            hint={t('appeals.give.corpusHint')}
          />
          {!isMember && (
            <CheckboxField form={form} name="details.isFirm" label={t('donations.fields.isFirm')} />
          )}
          <IdFields prefix="details." />
        </div>
      </Fold>
    </>
  );
}
