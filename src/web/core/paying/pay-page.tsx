import { type ReactNode, useState } from 'react';
import type { OwnPayment } from '../../../shared/core/paying/contract.ts';
import type { Owed } from '../../../shared/core/payments/owed.ts';
import { formatRupees } from '../../../shared/platform/display.ts';
import type { Address } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page } from '../../platform/ui/page.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { ContactBlock } from '../association/contact-block.tsx';
import { PayForm } from './pay-form.tsx';
import { PaymentLine } from './payment-line.tsx';
import { isPayableHere, keyOf } from './ticks.ts';

function OwedLine({ title, detail, amountPaise, path, isClaimed }: Owed): ReactNode {
  return (
    <Row
      {...(!isClaimed && { to: path as Address })}
      title={title}
      lines={[detail, amountPaise !== null && formatRupees(amountPaise)]}
    />
  );
}

interface ListProps {
  owed?: Owed[];
  payments?: OwnPayment[];
  title: string;
}

function List({ title, owed = [], payments = [] }: ListProps): ReactNode {
  if (owed.length + payments.length === 0) return null;
  return (
    <HomeSection title={title}>
      <Rows>
        {payments.map((payment) => (
          <PaymentLine key={payment.id} {...payment} />
        ))}
        {owed.map((item) => (
          <OwedLine key={keyOf(item)} {...item} />
        ))}
      </Rows>
    </HomeSection>
  );
}

function Payments({ owed, payments }: { owed: Owed[]; payments: OwnPayment[] }): ReactNode {
  const [claims, setClaims] = useState(0);
  if (owed.length + payments.length === 0) return <Empty>{t('paying.empty')}</Empty>;
  const waiting = payments.filter(({ status }) => status === 'underReview');
  const claimedByRelatives = owed.filter(
    ({ isClaimed, purpose }) => isClaimed && !waiting.some((own) => own.purpose === purpose),
  );
  const isWaiting = waiting.length + claimedByRelatives.length > 0;
  const isDue = owed.some((item) => item.isDue && !item.isClaimed);
  return (
    <>
      {isDue && owed.some(isPayableHere) && <p className="-mt-3 text-soft">{t('paying.choose')}</p>}
      {!isDue && (
        <Note tone={isWaiting ? 'wait' : 'good'}>
          {t(isWaiting ? 'paying.allClaimed' : 'paying.nothingDue')}
        </Note>
      )}
      <PayForm
        key={claims}
        items={owed.filter(isPayableHere)}
        newest={payments[0]}
        onClaimed={() => setClaims(claims + 1)}
      />
      <List title={t('paying.waiting')} payments={waiting} owed={claimedByRelatives} />
      <List title={t('paying.elsewhere')} owed={owed.filter(({ path, isClaimed }) => path && !isClaimed)} />
      <List title={t('paying.history')} payments={payments.filter((payment) => !waiting.includes(payment))} />
      {isWaiting && <ContactBlock />}
    </>
  );
}

export function PayPage(): ReactNode {
  const owed = useApi('GET /api/pay/owed');
  const payments = useApi('GET /api/pay/payments');
  return (
    <Page narrow title={t('paying.title')}>
      <Loaded query={owed}>
        {({ items }) => (
          <Loaded query={payments}>{(made) => <Payments owed={items} payments={made.items} />}</Loaded>
        )}
      </Loaded>
    </Page>
  );
}
