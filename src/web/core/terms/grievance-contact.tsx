import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { useAssociation } from '../association/association.ts';
import { Contact } from '../association/contact-block.tsx';

export function GrievanceContact(): ReactNode {
  const { retentionDays, grievanceName, grievancePhone, grievanceEmail } = useAssociation();
  return (
    <>
      <p>{t('terms.retention', { days: retentionDays })}</p>
      <Contact
        title={t('terms.grievance')}
        name={grievanceName}
        phone={grievancePhone}
        email={grievanceEmail}
      />
    </>
  );
}
