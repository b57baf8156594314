import type { ReactNode } from 'react';
import type { DuesRecord } from '../../../shared/community/dues/contract.ts';
import { nameOfFinancialYear } from '../../../shared/core/payments/financial-year.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import { useAccount } from '../../core/accounts/session.ts';
import { confirmDecision } from '../../core/inbox/confirm-decision.ts';
import { paymentPage } from '../../core/payments/payment-address.ts';
import { newRequestId } from '../../core/payments/request-id.ts';
import { dotted } from '../../core/people/words.ts';
import { api } from '../../platform/api.ts';
import { refresh, useApi } from '../../platform/queries.ts';
import { useRecordId } from '../../platform/record-id.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { confirm, ReasonField } from '../../platform/ui/confirm.tsx';
import { RadioField } from '../../platform/ui/fields.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Badge, Note } from '../../platform/ui/status.tsx';
import { holderName, StandingBadge, standingLine } from './standing.tsx';

type Paid = DuesRecord['payments'][number];

function confirmWaiving(record: DuesRecord): void {
  const { personId: id, holderId, owedYears } = record;
  const requestId = newRequestId();
  const options = owedYears.map((year) => ({ value: String(year), label: nameOfFinancialYear(year) }));
  confirmDecision({
    text: t('dues.waive.confirm', { name: holderName(record) }),
    reversible: true,
    done: t('dues.waive.done'),
    defaults: { years: owedYears.map(String), reason: '' },
    fields: (form) => (
      <>
        {options.length > 1 && (
          <RadioField several form={form} name="years" label={t('dues.waive.years')} options={options} />
        )}
        <ReasonField form={form} />
      </>
    ),
    run: (fields) =>
      api('POST /api/admin/dues/people/{id}/waivers', {
        params: { id },
        body: { ...fields, holderId, requestId },
      }),
  });
}

function confirmCarrying({ id, payerName }: Paid): void {
  confirm({
    text: t('dues.twice.confirm', { name: payerName }),
    async run() {
      await api('POST /api/admin/dues/payments/{id}/carry-forward', { params: { id } });
      await refresh('payments');
    },
  });
}

function PaymentRow({ payment }: { payment: Paid }): ReactNode {
  const { id, title, payerName, amountPaise, state, isTwice, mayCarryForward } = payment;
  return (
    <Row
      to={paymentPage(id)}
      title={title}
      lines={[
        dotted(
          t(`dues.states.${state}`),
          amountPaise > 0 && formatRupees(amountPaise),
          state !== 'waived' && payerName,
        ),
        isTwice && (
          <Badge key="twice" tone="danger">
            {t('dues.twice.flag')}
          </Badge>
        ),
        mayCarryForward && (
          <Button key="carry" look="text" onClick={() => confirmCarrying(payment)}>
            {t('dues.twice.carry')}
          </Button>
        ),
      ]}
    />
  );
}

function Record({ record, isTitled }: { record: DuesRecord; isTitled: boolean }): ReactNode {
  const { personId, status, rollYear, payments } = record;
  const mayCollect = useAccount().hasDues;
  return (
    <section className="flex flex-col gap-3">
      <div className="card flex flex-col gap-2 sm:p-4!">
        {isTitled && <h2>{holderName(record)}</h2>}
        <StandingBadge standing={record} />
        <p>{standingLine(record)}</p>
        {rollYear && <p className="text-soft">{t('dues.byRoll', { year: nameOfFinancialYear(rollYear) })}</p>}
        {status === 'owing' && (
          <div className="actions">
            {mayCollect && (
              <ButtonLink to={`/admin/manage/door?person=${personId}`}>
                {t('overview.tiles.door.title')}
              </ButtonLink>
            )}
            <Button look="plain" onClick={() => confirmWaiving(record)}>
              {t('dues.waive.action')}
            </Button>
          </div>
        )}
      </div>
      {payments.some(({ isTwice }) => isTwice) && (
        <Note tone="wait">
          {t('dues.twice.help')} {status !== 'life' && t('dues.twice.helpCarry')}
        </Note>
      )}
      <Rows className="empty:hidden">
        {payments.map((payment) => (
          <PaymentRow key={payment.id} payment={payment} />
        ))}
      </Rows>
    </section>
  );
}

export function MemberPage(): ReactNode {
  const id = useRecordId();
  const query = useApi('GET /api/admin/dues/people/{id}', { params: { id } });
  return (
    <Page narrow title={t('dues.title')} heading={query.data?.name} back="/admin/manage/dues">
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t('dues.noClass')}</Empty>
          ) : (
            items.map((record) => (
              <Record key={record.holderId} record={record} isTitled={record.per === 'household'} />
            ))
          )
        }
      </Loaded>
    </Page>
  );
}
