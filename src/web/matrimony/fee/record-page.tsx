import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { Payer } from '../../../shared/matrimony/fee/contract.ts';
import { shortfallOf } from '../../../shared/matrimony/fee/shortfall.ts';
import { formatPhone, formatRupees, rupeesToType } from '../../../shared/platform/display.ts';
import { paiseOf } from '../../../shared/platform/text.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { showDecision } from '../../core/inbox/decision.tsx';
import { DayField, PaidFor, RupeesField } from '../../core/payments/payment-cells.tsx';
import { BooksPage } from '../../core/payments/payments-page.tsx';
import { newRequestId } from '../../core/payments/request-id.ts';
import { api } from '../../platform/api.ts';
import { today } from '../../platform/dates.ts';
import { useTableApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { ReasonField, SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { closeDialog, Dialog, openDialog } from '../../platform/ui/dialog.tsx';
import { CheckboxField, RadioField, TextField } from '../../platform/ui/fields.tsx';
import { Form } from '../../platform/ui/form.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { SearchBox } from '../../platform/ui/search-box.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { useTableQuery } from '../../platform/ui/table.tsx';

const methods = ['cash', 'cheque', 'waiver'] as const;

function RecordDialog({ payer, due }: { payer: Payer; due: Payer['unpaid'][number] }): ReactNode {
  const { profileId, paidFor, feesPaise } = due;
  const [requestId] = useState(newRequestId);
  const defaultValues = {
    method: 'cash' as (typeof methods)[number],
    amountPaise: feesPaise.length === 1 ? rupeesToType(Math.max(...feesPaise)) : '',
    acceptShort: false,
    receivedOn: today(),
    takenBy: useAccount().name,
    reference: '',
    reason: '',
  };
  const form = useForm({ defaultValues });
  const method = form.watch('method');
  const fees = feesPaise.map(formatRupees);
  const typed = paiseOf(form.watch('amountPaise')) ?? 0;
  const isOtherAmount = typed > 0 && !feesPaise.includes(typed);
  const shortPaise = typed > 0 ? shortfallOf(typed, feesPaise) : 0;

  async function save(fields: typeof defaultValues): Promise<void> {
    const body = { ...fields, accountId: payer.accountId, profileId, requestId };
    await showDecision(api('POST /api/admin/payments', { body }), t('fee.record.done'));
    closeDialog();
  }

  return (
    <Dialog title={payer.name}>
      <PaidFor paidFor={paidFor} />
      <Form form={form} onSubmit={save}>
        <RadioField
          form={form}
          name="method"
          label={t('payments.record.method')}
          options={methods.map((value) => ({ value, label: t(`payments.methods.${value}`) }))}
        />
        {method === 'waiver' ? (
          <ReasonField form={form} />
        ) : (
          <>
            <RupeesField
              form={form}
              name="amountPaise"
              label={t('labels.settings.feePaise')}
              hint={t('common.fieldError', { label: t('profiles.card.fee'), error: fees.join(' / ') })}
            />
            <div role="status" className="empty:hidden">
              {isOtherAmount && (
                <Note tone="wait">
                  {shortPaise > 0 && (
                    <p className="font-semibold">
                      {t('fee.record.short', { short: formatRupees(shortPaise) })}
                    </p>
                  )}
                  {t('fee.record.otherAmount', { amount: formatRupees(typed) })}
                </Note>
              )}
            </div>
            {shortPaise > 0 && (
              <CheckboxField
                form={form}
                name="acceptShort"
                label={t('fee.record.acceptShort', { amount: formatRupees(typed) })}
              />
            )}
            {method === 'cheque' && <TextField form={form} name="reference" label={t('fee.record.cheque')} />}
            <DayField form={form} name="receivedOn" label={t('payments.record.receivedOn')} />
            <TextField form={form} name="takenBy" label={t('payments.record.takenBy')} />
          </>
        )}
        <SubmitOrCancel>{t('fee.record.action')}</SubmitOrCancel>
      </Form>
    </Dialog>
  );
}

function DueAction({ payer, due }: { payer: Payer; due: Payer['unpaid'][number] }): ReactNode {
  if (due.isMatched) return <Badge tone="good">{t('fee.record.matched')}</Badge>;
  return (
    <Button look="secondary" onClick={() => openDialog(<RecordDialog payer={payer} due={due} />)}>
      {due.number
        ? t('fee.record.forProfile', { number: String(due.number) })
        : t(due.isClaimed ? 'fee.record.forClaim' : 'fee.record.action')}
    </Button>
  );
}

function PayerLine({ payer }: { payer: Payer }): ReactNode {
  const { name, username, phone, unpaid } = payer;
  // A lone fee that names no profile needs no line of its own.
  const lone = unpaid.length === 1 && !unpaid[0]?.paidFor ? unpaid[0] : undefined;
  return (
    <Row
      title={name}
      lines={[
        username,
        phone && formatPhone(phone),
        unpaid.length === 0 && (
          <span key="paid" className="text-good">
            {t('fee.record.nothingDue')}
          </span>
        ),
      ]}
      end={lone && <DueAction payer={payer} due={lone} />}
    >
      {!lone && unpaid.length > 0 && (
        <div className="flex flex-col gap-2 pl-11">
          {unpaid.map((due) => (
            <div key={due.profileId ?? ''} className="actions justify-between gap-y-1">
              <PaidFor paidFor={due.paidFor} />
              <DueAction payer={payer} due={due} />
            </div>
          ))}
        </div>
      )}
    </Row>
  );
}

export function RecordPaymentPage(): ReactNode {
  const { q } = useTableQuery();
  const mayEnrol = useAccount().permissions.includes('roll.manage');
  return (
    <BooksPage narrow title={t('fee.record.open')} lead={t('fee.record.lead')}>
      <div className="flex">
        <SearchBox placeholder={t('fee.record.search')} />
      </div>
      <Loaded query={useTableApi('GET /api/admin/payers', { query: { q } })}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t(mayEnrol ? 'fee.record.empty' : 'fee.record.emptyForTreasurer')}</Empty>
          ) : (
            <Rows>
              {items.map((payer) => (
                <PayerLine key={payer.accountId} payer={payer} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </BooksPage>
  );
}
