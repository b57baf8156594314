import type { ReactNode } from 'react';
import type { Outbox } from '../../../shared/core/mail/contract.ts';
import { formatInstant } from '../../platform/dates.ts';
import type { OverviewProps } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Note } from '../../platform/ui/status.tsx';

export function OutboxWarnings({ pause, exposesPassword }: Outbox): ReactNode {
  return (
    <>
      {pause && (
        <Note tone="wait">
          <p className="font-semibold">{t('mail.paused', { until: formatInstant(pause.until) })}</p>
          <p>{t(`mail.causes.${pause.cause}`, { server: pause.server })}</p>
          <p className="wrap-anywhere">{t('mail.answer', { answer: pause.answer })}</p>
        </Note>
      )}
      {exposesPassword && <Note tone="danger">{t('mail.unencrypted')}</Note>}
    </>
  );
}

function FetchedWarnings(): ReactNode {
  const { data } = useApi('GET /api/admin/outbox');
  return data && <OutboxWarnings {...data} />;
}

export function AboveTiles({ overview }: OverviewProps): ReactNode {
  return overview.mails && <FetchedWarnings />;
}
