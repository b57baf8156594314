import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type MoneyMethod, moneyMethods } from '../../../shared/core/payments/statuses.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { api } from '../../platform/api.ts';
import { formatDate, today } from '../../platform/dates.ts';
import { usePersistedForm } from '../../platform/persisted-form.ts';
import { apiQuery, refresh, setAnswer, useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import type { FormWith } from '../../platform/ui/field-frame.tsx';
import {
  CheckboxField,
  noAutocorrect,
  RadioField,
  SelectField,
  TextField,
} from '../../platform/ui/fields.tsx';
import { Fold } from '../../platform/ui/fold.tsx';
import { Form, SubmitButton, useField } from '../../platform/ui/form.tsx';
import { Pinned } from '../../platform/ui/pinned.tsx';
import { useAccount } from '../accounts/session.ts';
import { DayField } from '../payments/payment-cells.tsx';
import { newRequestId } from '../payments/request-id.ts';
import { dotted } from '../people/words.ts';
import { blankChoices, totalOf, type Wanted } from './choice-fields.ts';
import { Chooser } from './chooser.tsx';
import { ChosenPayer } from './chosen-payer.tsx';

/** Asked only once the server has found the reference on another payment. */
function ReferenceQuestion({
  form,
  isAccepted,
}: {
  form: FormWith<'acceptReference'>;
  isAccepted: boolean;
}): ReactNode {
  const label = t('collecting.door.acceptReference');
  const { error } = useField('acceptReference', label);
  return (error || isAccepted) && <CheckboxField form={form} name="acceptReference" label={label} />;
}

interface DoorFormProps {
  personId: string;
  wanted: Wanted | undefined;
  onChangePayer(): void;
  /** `isEarlier` where a try whose answer was lost had already recorded it. */
  onRecorded(requestId: string, isEarlier: boolean): void;
}

export function DoorForm({ personId, wanted, onChangePayer, onRecorded }: DoorFormProps): ReactNode {
  const account = useAccount();
  const blank = {
    ...blankChoices,
    requestId: '',
    method: 'cash' as MoneyMethod,
    reference: '',
    acceptReference: false,
    receivedOn: today(),
    collectorId: '',
  };
  // The request's id is kept with what was typed, so that a tab that is opened again books nothing twice.
  const [newId] = useState(newRequestId);
  const name = ['door', personId, wanted?.purpose, wanted?.subject].join(':');
  const form = usePersistedForm(name, blank, { requestId: newId });
  const { requestId, choices, method, receivedOn, collectorId, acceptReference } = form.watch();
  const others =
    useApi('GET /api/admin/holdings').data?.collectors.filter(({ id }) => id !== account.id) ?? [];
  const lookUp = { query: { requestId } };
  const isRecorded = !!useApi('GET /api/admin/collections', lookUp).data?.collection;
  const [isSent, setSent] = useState(false);

  function finish(isEarlier: boolean): void {
    form.markSaved();
    void refresh('payments', 'holdings');
    onRecorded(requestId, isEarlier);
  }
  const recover = useEffectEvent(() => isSent || finish(true));
  useEffect(() => {
    if (isRecorded) recover();
  }, [isRecorded]);

  async function save(fields: typeof blank): Promise<void> {
    const body = { ...fields, personId, collectorId: fields.collectorId || undefined };
    const collection = await api('POST /api/admin/collections', { body });
    const { queryKey } = apiQuery('GET /api/admin/collections', lookUp);
    setSent(true);
    setAnswer(queryKey, { collection });
    finish(collection.isRepeat);
  }

  // The pinned button may cover the total and the way of paying, so it says both.
  const total = totalOf(choices);
  const summary = dotted(
    t(`payments.methods.${method}`),
    receivedOn === today() ? t('collecting.door.today') : receivedOn && formatDate(receivedOn),
    t('payments.table.takenBy', { name: (others.find(({ id }) => id === collectorId) ?? account).name }),
  );
  return (
    <Form form={form} onSubmit={save}>
      <ChosenPayer personId={personId} onChange={onChangePayer} />
      <Chooser personId={personId} wanted={wanted} />
      <Fold title={t('collecting.door.otherWay')} summary={summary}>
        <div className="stack">
          <RadioField
            form={form}
            name="method"
            label={t('payments.record.method')}
            options={moneyMethods.map((value) => ({ value, label: t(`payments.methods.${value}`) }))}
          />
          {method !== 'cash' && (
            <TextField
              form={form}
              name="reference"
              label={t(method === 'upi' ? 'collecting.door.reference' : 'collecting.door.cheque')}
              hint={method === 'upi' ? t('collecting.door.referenceHint') : undefined}
              autoComplete="off"
              {...noAutocorrect}
            />
          )}
          <DayField form={form} name="receivedOn" label={t('payments.record.receivedOn')} />
          {others.length > 0 && (
            <SelectField
              form={form}
              name="collectorId"
              label={t('payments.record.takenBy')}
              blank={account.name}
              options={others.map(({ id, name }) => ({ value: id, label: name }))}
            />
          )}
        </div>
      </Fold>
      {method === 'upi' && <ReferenceQuestion form={form} isAccepted={acceptReference} />}
      <Pinned>
        <SubmitButton>
          {total > 0
            ? t('collecting.door.recordTotal', { amount: formatRupees(total), method })
            : t('collecting.door.record')}
        </SubmitButton>
      </Pinned>
    </Form>
  );
}
