import { type FormEvent, type ReactNode, useRef } from 'react';
import { useFormContext } from 'react-hook-form';
import type { PublicEvent } from '../../../shared/community/events/contract.ts';
import { instantOf, isTime, localTimeOf, spokenSpan } from '../../../shared/community/events/times.ts';
import { HOUR } from '../../../shared/platform/dates.ts';
import { rupeesToType } from '../../../shared/platform/display.ts';
import { paiseOf, parseNumber } from '../../../shared/platform/text.ts';
import { useAssociation } from '../../core/association/association.ts';
import { language, t } from '../../platform/translate.ts';
import type { FieldProps } from '../../platform/ui/field-frame.tsx';
import { CheckboxField, TextArea, TextField } from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { describeFees } from './parts.tsx';

const feeNames = ['adultFeePaise', 'childFeePaise', 'guestFeePaise'] as const;
type Typed = 'title' | 'text' | 'startsAt' | 'endsAt' | 'venue' | 'capacity' | 'repliesCloseAt';
export type EventValues = Record<Typed | (typeof feeNames)[number], string> & { isPublic: boolean };

/** As the form holds it, which is also how the server takes it. */
export function eventValues(event?: PublicEvent & { capacity: number | null }): EventValues {
  const time = (instant?: string | null): string =>
    event && instant ? localTimeOf(instant, event.timeZone) : '';
  const rupees = (paise?: number): string => (paise ? rupeesToType(paise) : '');
  return {
    title: event?.title ?? '',
    text: event?.text ?? '',
    startsAt: time(event?.startsAt),
    endsAt: time(event?.endsAt),
    venue: event?.venue ?? '',
    capacity: String(event?.capacity ?? ''),
    repliesCloseAt: time(event?.repliesCloseAt),
    isPublic: event?.isPublic ?? false,
    adultFeePaise: rupees(event?.adultFeePaise),
    childFeePaise: rupees(event?.childFeePaise),
    guestFeePaise: rupees(event?.guestFeePaise),
  };
}

function useFieldProps(): <Name extends keyof EventValues>(name: Name) => FieldProps<Name> {
  const form = useFormContext<EventValues>();
  return (name) => ({ form, name, label: t(`labels.event.${name as keyof EventValues}`) });
}

/** A typed time is read as UTC, so that only the clock's face counts. */
const parseTyped = (time: string): number => Date.parse(`${time}Z`);
const formatTyped = (time: number): string => new Date(time).toISOString().slice(0, 16);

/** What, when and where, for a `Form` whose values include `EventValues`. */
export function EventBasics(): ReactNode {
  const form = useFormContext<EventValues>();
  const { timeZone } = useAssociation();
  const field = useFieldProps();
  const [startsAt, endsAt] = form.watch(['startsAt', 'endsAt']);
  const lastStart = useRef(Number.NaN);

  /** It spares picking the same day twice on a phone. */
  function suggestEnd(): void {
    const start = parseTyped(form.getValues('startsAt'));
    if (start > 0 && !form.getValues('endsAt')) form.setValue('endsAt', formatTyped(start + 3 * HOUR));
  }

  /** A moved event keeps its length. */
  function moveEnd({ currentTarget }: FormEvent<HTMLInputElement>): void {
    const start = parseTyped(currentTarget.value);
    if (Number.isNaN(start)) return;
    const end = parseTyped(endsAt) + start - lastStart.current;
    lastStart.current = start;
    if (!Number.isNaN(end)) form.setValue('endsAt', formatTyped(end), { shouldDirty: true });
  }

  return (
    <>
      <TextField {...field('title')} />
      <div className="grid items-end gap-4 *:min-w-0 sm:grid-cols-2">
        <TextField
          {...field('startsAt')}
          type="datetime-local"
          onFocus={() => {
            lastStart.current = parseTyped(startsAt);
          }}
          onChangeCapture={moveEnd}
          onBlurCapture={suggestEnd}
        />
        <TextField {...field('endsAt')} type="datetime-local" />
      </div>
      {/* A browser may write the month first, so the day is read back in words. */}
      <div className="-mt-2 text-soft">
        {isTime(startsAt) && isTime(endsAt) && (
          <p>
            {spokenSpan(
              { startsAt: instantOf(startsAt, timeZone), endsAt: instantOf(endsAt, timeZone) },
              language,
              timeZone,
            )}
          </p>
        )}
        <p className="text-small">{t('events.form.zone', { timeZone })}</p>
      </div>
      <TextField {...field('venue')} />
      <TextArea {...field('text')} rows={4} />
      <CheckboxField {...field('isPublic')} hint={t('events.form.publicHint')} />
    </>
  );
}

export function EventFields(): ReactNode {
  const field = useFieldProps();
  const { watch } = useFormContext<EventValues>();
  const capacity = parseNumber(watch('capacity'));
  const [adultFeePaise = 0, childFeePaise = 0, guestFeePaise = 0] = watch(feeNames).map(paiseOf);
  const seats = capacity ? t('events.form.seatCount', { count: capacity }) : t('events.form.seatsSummary');
  const fees = describeFees({ adultFeePaise, childFeePaise, guestFeePaise }) || t('events.form.feesSummary');
  return (
    <>
      <EventBasics />
      <div>
        <Fold title={t('events.form.seats')} summary={seats}>
          <div className="stack pb-4">
            <TextField
              {...field('capacity')}
              inputMode="numeric"
              className="max-w-40"
              hint={t('events.form.capacityHint')}
            />
            <TextField {...field('repliesCloseAt')} type="datetime-local" hint={t('events.form.closeHint')} />
          </div>
        </Fold>
        <Fold title={t('events.form.fees')} summary={fees}>
          <div className="stack pb-4">
            <p className="text-soft">{t('events.form.feesHint')}</p>
            {feeNames.map((name) => (
              <TextField key={name} {...field(name)} inputMode="decimal" className="max-w-40" />
            ))}
          </div>
        </Fold>
      </div>
    </>
  );
}
