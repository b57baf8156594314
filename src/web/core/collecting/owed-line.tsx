import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Slots } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';
import { Choice } from '../../platform/ui/fields.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { RupeesField } from '../payments/payment-cells.tsx';
import { dotted } from '../people/words.ts';

interface OwedLineProps {
  id: string | undefined;
  owed: Owed;
  /** Its place among the form's choices, or -1 while it is not ticked. */
  index: number;
  additions: Slots['/admin/manage/door'][];
  onToggle(): void;
}

export function OwedLine({ id, owed, index, additions, onToggle }: OwedLineProps): ReactNode {
  const form = useFormContext();
  const { title, detail, amountPaise, isClaimed } = owed;
  const label = (
    <span className="leading-snug">
      <span className="block font-semibold">{title}</span>
      <span className="text-soft">{dotted(detail, amountPaise !== null && formatRupees(amountPaise))}</span>
    </span>
  );
  return (
    <>
      <Choice id={id} label={label} checked={index >= 0} onChange={onToggle} />
      {isClaimed && (
        <div className="pb-2">
          <Note tone="wait">{t('collecting.chooser.claimed')}</Note>
        </div>
      )}
      {index >= 0 && (
        <div key={index} className="stack pb-3 pl-9">
          <RupeesField
            form={form}
            name={`choices.${index}.amountPaise`}
            label={t('collecting.chooser.amount')}
          />
          {additions.map(({ Details }, place) => (
            <Details key={place} name={`choices.${index}.details`} owed={owed} />
          ))}
        </div>
      )}
    </>
  );
}
