import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { type ChoiceFields, useOwed } from './choice-fields.ts';
import { PayerLines } from './payer-finder.tsx';

/** Names the payer, or asks for the name of someone outside the register. It stands in the `Chooser`'s form. */
export function ChosenPayer({ personId, onChange }: { personId: string; onChange(): void }): ReactNode {
  const form = useFormContext<ChoiceFields>();
  const payer = useOwed(personId).data?.payer;
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <p className="min-w-0">
          {payer && <PayerLines {...payer} />}
          {!personId && (
            <span className="font-semibold font-serif text-lg">{t('collecting.finder.other')}</span>
          )}
        </p>
        <Button look="text" className="shrink-0" onClick={onChange}>
          {t('collecting.finder.change')}
        </Button>
      </div>
      {!personId && (
        <>
          <TextField form={form} name="payerName" label={t('collecting.finder.name')} autoComplete="off" />
          <TextField
            form={form}
            name="payerPhone"
            type="tel"
            autoComplete="off"
            label={t('collecting.finder.otherPhone')}
            hint={t('collecting.finder.otherPhoneHint')}
          />
        </>
      )}
    </>
  );
}
