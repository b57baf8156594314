import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Candidate, CandidateInFull, Entry, Meet } from '../../../shared/matrimony/meet/contract.ts';
import { type Consent, MOST_COMPANIONS } from '../../../shared/matrimony/meet/entries.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { formatDay } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { CheckboxField, SelectField } from '../../platform/ui/fields.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { standingEntry } from './parts.tsx';

export type EntryValues = Record<Consent, boolean> & { companions: string };

export function entryValues(candidate: Candidate): EntryValues {
  const {
    companions = 0,
    booklet = false,
    bookletPhoto = false,
    stage = false,
    screenPhoto = false,
  } = standingEntry(candidate) ?? {};
  return { companions: companions ? String(companions) : '', booklet, bookletPhoto, stage, screenPhoto };
}

/** What both the family and the convenor send. */
export function entryBody<Values extends EntryValues>(
  values: Values,
  { entry }: Candidate,
): Values & { version: string } {
  return { ...values, companions: values.companions || '0', version: entry?.version ?? '' };
}

/** What a consent brings with it stands in from its box. */
const UNDER = 'stack mt-3 ml-3 gap-3 border-line border-l-2 pl-3';

const counts = Array.from({ length: MOST_COMPANIONS }, (_, index) => String(index + 1));

interface EntryFieldsProps {
  meet: Meet;
  candidate: CandidateInFull;
  /** Stands under the booklet's consent. */
  children?: ReactNode;
}

/** For a `Form` whose values include `EntryValues`. */
export function EntryFields({ meet, candidate, children }: EntryFieldsProps): ReactNode {
  const form = useFormContext<EntryValues>();
  const companions = Number(form.watch('companions'));
  const isNew = !standingEntry(candidate);
  const fee = meet.adultFeePaise + companions * meet.guestFeePaise;
  const { contacts, answers } = candidate.printed;
  return (
    <>
      <SelectField
        form={form}
        name="companions"
        label={t('meet.companions')}
        hint={t('meet.companionsHint')}
        blank="0"
        options={counts.map((value) => ({ value, label: value }))}
      />
      <div>
        <CheckboxField
          form={form}
          name="booklet"
          label={t('meet.consent.booklet')}
          hint={`${t('meet.consent.bookletHint')} ${t('print.consent.detailsHint')}`}
        />
        {form.watch('booklet') && (
          <div className={UNDER}>
            <CheckboxField form={form} name="bookletPhoto" label={t('print.consent.photo')} />
            <div>
              <p className="text-soft">
                {t('meet.consent.printed', { contacts: String(contacts), answers: String(answers) })}
              </p>
              {children}
            </div>
          </div>
        )}
      </div>
      <div>
        <CheckboxField
          form={form}
          name="stage"
          label={t('meet.consent.stage')}
          hint={t('meet.consent.stageHint')}
        />
        {form.watch('stage') && (
          <div className={UNDER}>
            <CheckboxField
              form={form}
              name="screenPhoto"
              label={t('meet.consent.screenPhoto')}
              hint={t('meet.consent.screenPhotoHint')}
            />
          </div>
        )}
      </div>
      <p className="border-line border-t pt-3 text-soft">{t('meet.consent.always')}</p>
      {isNew && fee > 0 && <p className="font-semibold">{t('meet.fee', { amount: formatRupees(fee) })}</p>}
      {isNew && companions + 1 > (meet.seatsLeft ?? Infinity) && (
        <Note tone="wait">{t('meet.wouldWait', { free: meet.seatsLeft ?? 0 })}</Note>
      )}
    </>
  );
}

export function WordNote({ entry: { word } }: { entry: Entry }): ReactNode {
  if (!word) return null;
  const { givenBy, recordedBy, recordedAt, way } = word;
  const values = { givenBy, recordedBy, day: formatDay(recordedAt), way: t(`prepared.ways.${way}`) };
  return <p className="text-soft">{t('prepared.word.agreement.record', values)}</p>;
}
