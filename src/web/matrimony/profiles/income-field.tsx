import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { LAKHS_IN_CRORE, parseLakhs, RUPEES_IN_LAKH } from '../../../shared/matrimony/profiles/income.ts';
import type { ProfileField } from '../../../shared/matrimony/profiles/profile-fields.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { t } from '../../platform/translate.ts';
import type { FieldProps } from '../../platform/ui/field-frame.tsx';
import { TextField } from '../../platform/ui/fields.tsx';
import { formatIncome } from './choices.ts';

function inRupees(rupees: number): string {
  return formatRupees(Math.round(rupees) * 100);
}

/** Read back in words, since people type rupees where lakhs are asked for. */
export function IncomeField(field: FieldProps<ProfileField>): ReactNode {
  const lakhs = parseLakhs(useWatch({ name: field.name }) ?? '') ?? 0;
  return (
    <div>
      <TextField {...field} inputMode="decimal" className="max-w-40" />
      <div role="status" className="mt-1 font-medium">
        {lakhs > 0 && (
          <p>
            {t('profiles.form.incomeReadBack', {
              income: formatIncome(lakhs),
              rupees: inRupees(lakhs * RUPEES_IN_LAKH),
            })}
          </p>
        )}
        {lakhs >= LAKHS_IN_CRORE && (
          <p className="text-wait">
            {t('profiles.form.incomeAsRupees', {
              rupees: inRupees(lakhs),
              lakhs: String(Math.round(lakhs) / RUPEES_IN_LAKH),
            })}
          </p>
        )}
      </div>
    </div>
  );
}
