import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, useEffect, useEffectEvent } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { paiseOf } from '../../../shared/platform/text.ts';
import { features, type Slots } from '../../platform/feature.ts';
import { t } from '../../platform/translate.ts';
import { FieldGroup } from '../../platform/ui/field-frame.tsx';
import { CheckboxField } from '../../platform/ui/fields.tsx';
import { useField } from '../../platform/ui/form.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import {
  alternativesOf,
  type ChoiceFields,
  choiceOf,
  isSame,
  tickedAtFirst,
  totalOf,
  useOwed,
  type Wanted,
} from './choice-fields.ts';
import { OwedLine } from './owed-line.tsx';

type Addition = Slots['/admin/manage/door'];

interface ChooserProps {
  /** Empty for someone outside the register. */
  personId: string;
  /** Ticked in place of what is due. */
  wanted?: Wanted | undefined;
  /** Where the sum is already known, what is left of it fills an amount that the payer chooses. */
  arrivedPaise?: number | undefined;
}

function OwedList(props: ChooserProps & { items: Owed[]; additions: Addition[] }): ReactNode {
  const { items, additions, wanted, arrivedPaise } = props;
  const form = useFormContext<ChoiceFields>();
  const { fields, append, remove, replace } = useFieldArray<ChoiceFields, 'choices'>({ name: 'choices' });
  const typed = useWatch<ChoiceFields, 'choices'>({ name: 'choices' });
  const totalPaise = totalOf(typed);
  const isOtherAmount = typed.some((choice) => {
    const [owed, paise] = [
      items.find((item) => isSame(item, choice))?.amountPaise,
      paiseOf(choice.amountPaise),
    ];
    return owed && paise && owed !== paise;
  });
  // The server asks too, if what is owed has changed since the list was read.
  const isAsked = !!useField('acceptOther', t('collecting.chooser.acceptOther')).error;

  // A form that was kept on the phone keeps its choices, as far as they can still be paid.
  const begin = useEffectEvent(() => {
    const kept = form.getValues('choices').filter((choice) => items.some((item) => isSame(item, choice)));
    replace(
      kept.length > 0 ? kept : tickedAtFirst(items, wanted).map((item) => choiceOf(item, arrivedPaise)),
    );
  });
  useEffect(() => begin(), []);

  function toggle(item: Owed, group: Owed[]): void {
    const index = fields.findIndex((choice) => group.some((other) => isSame(other, choice)));
    const ticked = fields[index];
    if (ticked) remove(index);
    if (ticked && isSame(ticked, item)) return;
    const focus = {
      shouldFocus: item.amountPaise === null,
      focusName: `choices.${fields.length - (ticked ? 1 : 0)}.amountPaise`,
    };
    append(choiceOf(item, Math.max(0, (arrivedPaise ?? 0) - totalPaise)), focus);
  }

  if (items.length === 0) return <Note>{t('collecting.chooser.nothing')}</Note>;
  return (
    <>
      <FieldGroup name="choices" label={t('collecting.chooser.label')}>
        {({ id }) => (
          <Rows>
            {alternativesOf(items).map((group, place) => (
              <li key={place} className="px-3 py-1">
                {group.map((item, at) => {
                  const index = fields.findIndex((choice) => isSame(choice, item));
                  return (
                    <Fragment key={item.subject}>
                      {at > 0 && <p className="-my-1 pl-9 text-soft italic">{t('collecting.chooser.or')}</p>}
                      <OwedLine
                        id={item === items[0] ? id : undefined}
                        owed={item}
                        index={index}
                        additions={additions}
                        onToggle={() => toggle(item, group)}
                      />
                    </Fragment>
                  );
                })}
              </li>
            ))}
          </Rows>
        )}
      </FieldGroup>
      {(isOtherAmount || isAsked || form.getValues('acceptOther')) && (
        <CheckboxField form={form} name="acceptOther" label={t('collecting.chooser.acceptOther')} />
      )}
      <p role="status" className="text-right font-semibold text-lg tabular-nums">
        {t('collecting.chooser.total', { amount: formatRupees(totalPaise) })}
      </p>
    </>
  );
}

/** What the money is for, with amounts. It stands in a `Form` whose values include `blankChoices`. */
export function Chooser(props: ChooserProps): ReactNode {
  const owed = useOwed(props.personId);
  const additions = useQuery({
    queryKey: ['questions of the purposes'],
    queryFn: () => Promise.all(features.flatMap(({ addsTo }) => addsTo?.['/admin/manage/door']?.() ?? [])),
    structuralSharing: false,
  });
  return (
    <Loaded query={owed}>
      {({ items }) => (
        <Loaded query={additions}>
          {(added) => <OwedList {...props} items={items} additions={added} />}
        </Loaded>
      )}
    </Loaded>
  );
}
