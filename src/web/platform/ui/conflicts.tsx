import type { ReactNode } from 'react';
import type { ConflictControls } from '../persisted-form.ts';
import { t } from '../translate.ts';
import { Button } from './button.tsx';

/** The label and text to show for a conflicting value. They default to the field's label and the raw value. */
export type DescribeField = (
  field: string,
  value: unknown,
) => { label?: string | undefined; text?: string | undefined };

function plainText(value: unknown): string {
  if (typeof value === 'boolean') return t(value ? 'common.conflict.ticked' : 'common.conflict.unticked');
  return [value ?? ''].flat().join(', ');
}

/** Shows both texts of each field that was changed in two places, and asks which to keep. */
export function Conflicts({
  form,
  describe,
  busy,
}: {
  form: ConflictControls;
  describe: DescribeField;
  /** A choice made during a save would be sent by it, without a press of Save. */
  busy: boolean;
}): ReactNode {
  return (
    <section role="alert" className="card stack border-2 border-danger">
      <h2>{t('common.conflict.title')}</h2>
      <p>{t('common.conflict.lead')}</p>
      {form.conflicts().map(({ field, ...values }) => (
        <fieldset key={field} className="grid min-w-0 gap-4 sm:grid-cols-2">
          <legend className="mb-2 font-semibold">{describe(field, values.saved).label}</legend>
          {(['saved', 'typed'] as const).map((side) => (
            <div key={side} className="flex min-w-0 flex-col gap-2">
              <p className="text-soft">
                {t(side === 'saved' ? 'common.conflict.theirs' : 'common.conflict.mine')}
              </p>
              <p className="grow whitespace-pre-wrap wrap-anywhere">
                {(describe(field, values[side]).text ?? plainText(values[side])) ||
                  t('common.conflict.empty')}
              </p>
              <Button look="secondary" busy={busy} onClick={() => form.resolve(field, side)}>
                {t(side === 'saved' ? 'common.conflict.keepTheirs' : 'common.conflict.keepMine')}
              </Button>
            </div>
          ))}
        </fieldset>
      ))}
    </section>
  );
}
