import type { ReactNode } from 'react';
import type { DonationView } from '../../../shared/community/donations/contract.ts';
import { DONATION } from '../../../shared/community/donations/rules.ts';
import type { PaymentPage } from '../../../shared/core/payments/contract.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Button, linkTo } from '../../platform/ui/button.tsx';
import { PhoneLink } from '../../platform/ui/contact-links.tsx';
import { openDialog } from '../../platform/ui/dialog.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Facts, Section } from '../../platform/ui/page.tsx';
import { DonorDialog } from './donor-dialog.tsx';
import { Marks } from './parts.tsx';

function factsOf(donation: DonationView): [string, ReactNode][] {
  const { fundId, fundName, marks, phone, idKind, showsName } = donation;
  const facts: [string, ReactNode][] = [
    [t('donations.donor.fund'), linkTo(`/admin/manage/donations/fund?id=${fundId}`)(fundName)],
    [t('donations.fields.cashReason'), donation.cashReason],
    [t('donations.fields.direction'), donation.direction],
    [t('donations.fields.inMemoryOf'), donation.inMemoryOf],
    [t('donations.fields.occasion'), donation.occasion],
    [t('donations.sheet.donor'), donation.isFirm && t('donations.fields.isFirm')],
    [t('donations.fields.phone'), phone && <PhoneLink phone={phone} />],
    [t('donations.fields.address'), donation.address],
    [t(`donations.idKinds.${idKind || 'pan'}`), donation.idNumber],
    [
      t('donations.donor.name'),
      !marks.includes('unknown') && t(showsName ? 'donations.donor.shown' : 'donations.donor.hidden'),
    ],
  ];
  return facts.filter(([, value]) => value);
}

function DonationSection({ id }: { id: string }): ReactNode {
  return (
    <Section title={t('donations.donor.title')}>
      <Loaded query={useApi('GET /api/admin/donations/{id}', { params: { id } })}>
        {(donation) => (
          <>
            {donation.marks.length > 0 && <Marks marks={donation.marks} />}
            <Facts facts={factsOf(donation)} />
            {!donation.marks.includes('unknown') && (
              <Button
                look="text"
                className="self-start"
                onClick={() => openDialog(<DonorDialog id={id} opened={donation} />)}
              >
                {t('donations.donor.edit')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

export function Part({ payment }: { payment: PaymentPage }): ReactNode {
  return payment.purpose === DONATION && <DonationSection id={payment.id} />;
}
