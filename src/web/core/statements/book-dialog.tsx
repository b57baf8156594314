import { type ReactNode, useState } from 'react';
import { useForm, useFormContext, useWatch } from 'react-hook-form';
import type { BookedCredit, UnclaimedCredit } from '../../../shared/core/statements/contract.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { paiseOf } from '../../../shared/platform/text.ts';
import { api, errorCodeOf } from '../../platform/api.ts';
import { today } from '../../platform/dates.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { CloseButton, Dialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField } from '../../platform/ui/fields.tsx';
import { Form, useField } from '../../platform/ui/form.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { blankChoices, type ChoiceFields } from '../collecting/choice-fields.ts';
import { Chooser } from '../collecting/chooser.tsx';
import { ChosenPayer } from '../collecting/chosen-payer.tsx';
import { PayerFinder, PayerLines } from '../collecting/payer-finder.tsx';
import { ReceiptsMade } from '../collecting/receipts-made.tsx';
import { DayField } from '../payments/payment-cells.tsx';
import { dotted } from '../people/words.ts';
import { CreditLine } from './credit-line.tsx';

type Fields = ChoiceFields & { receivedOn: string; despiteCaution: boolean };

export function reasonsOf({ reasons }: UnclaimedCredit['suggestions'][number]): string {
  return dotted(...reasons.map((reason) => t(`statements.reasons.${reason}`)));
}

interface BookDialogProps {
  credit: UnclaimedCredit;
  closedYear: string | undefined;
  requestId: string;
  onBooked(booked: BookedCredit): void;
  /** The server knows more of the credit than the page does. */
  onStale(): void;
}

function LastChecks({ leftPaise, caution }: UnclaimedCredit): ReactNode {
  const form = useFormContext<Fields>();
  const choices = useWatch<Fields, 'choices'>({ name: 'choices' });
  const afterPaise = choices.reduce((left, { amountPaise }) => left - (paiseOf(amountPaise) ?? 0), leftPaise);
  const amount = formatRupees(Math.abs(afterPaise));
  const isAsked = !!useField('despiteCaution', t('statements.book.despite')).error;
  return (
    <>
      {choices.length > 0 && afterPaise !== 0 && (
        <Note tone={afterPaise < 0 ? 'danger' : 'plain'}>
          {t(afterPaise < 0 ? 'statements.book.tooMuch' : 'statements.book.leftAfter', { amount })}
        </Note>
      )}
      {(caution || isAsked || form.getValues('despiteCaution')) && (
        <CheckboxField form={form} name="despiteCaution" label={t('statements.book.despite')} />
      )}
    </>
  );
}

/** Asked when the credit's year is closed, which may have happened since the statement was read. */
function LaterDay({ credit, closedYear }: BookDialogProps): ReactNode {
  const form = useFormContext<Fields>();
  const label = t('payments.record.receivedOn');
  const { error } = useField('receivedOn', label);
  if (!closedYear && !error && form.getValues('receivedOn') === credit.date) return null;
  const hint = closedYear && t('statements.closedYear', { year: closedYear });
  return <DayField form={form} name="receivedOn" label={label} hint={hint} />;
}

function BookingForm(props: BookDialogProps & { personId: string; onOtherPayer(): void }): ReactNode {
  const { credit, closedYear, requestId, personId } = props;
  const receivedOn = closedYear ? today() : credit.date;
  const form = useForm<Fields>({ defaultValues: { ...blankChoices, receivedOn, despiteCaution: false } });

  async function book(fields: Fields): Promise<void> {
    try {
      props.onBooked(
        await api('POST /api/admin/credit-bookings', { body: { ...fields, credit, personId, requestId } }),
      );
    } catch (error) {
      if (/^credit|^claimMatched/.test(errorCodeOf(error) ?? '')) props.onStale();
      throw error;
    }
  }

  return (
    <Form form={form} onSubmit={book}>
      <ChosenPayer personId={personId} onChange={props.onOtherPayer} />
      <Chooser personId={personId} arrivedPaise={credit.leftPaise} />
      <LaterDay {...props} />
      <LastChecks {...credit} />
      <SubmitOrCancel>{t('statements.book.submit')}</SubmitOrCancel>
    </Form>
  );
}

export function BookDialog(props: BookDialogProps): ReactNode {
  const { credit } = props;
  const [personId, setPersonId] = useState<string>();
  return (
    <Dialog title={t('statements.book.title')}>
      <CreditLine {...credit} />
      {personId === undefined ? (
        <>
          {credit.suggestions.length > 0 && (
            <div>
              <p className="mb-1 font-semibold">{t('statements.book.suggested')}</p>
              <Rows>
                {credit.suggestions.map((person) => (
                  <li key={person.id}>
                    <button
                      type="button"
                      className="block w-full px-4 py-3 text-left -outline-offset-2 hover:bg-ground"
                      onClick={() => setPersonId(person.id)}
                    >
                      <PayerLines {...person} />
                      <span className="block text-action leading-snug">{reasonsOf(person)}</span>
                    </button>
                  </li>
                ))}
              </Rows>
            </div>
          )}
          <PayerFinder onPick={setPersonId} />
          <CloseButton className="self-start" />
        </>
      ) : (
        <BookingForm {...props} personId={personId} onOtherPayer={() => setPersonId(undefined)} />
      )}
    </Dialog>
  );
}

export function BookedDialog({
  booked,
  onBookRest,
}: {
  booked: BookedCredit;
  onBookRest?(): void;
}): ReactNode {
  return (
    <Dialog title={t('statements.book.done')}>
      <ReceiptsMade booked={booked} />
      <div className="actions">
        {onBookRest && booked.leftPaise > 0 && (
          <Button look="secondary" onClick={onBookRest}>
            {t('statements.book.rest', { amount: formatRupees(booked.leftPaise) })}
          </Button>
        )}
        <CloseButton />
      </div>
    </Dialog>
  );
}
