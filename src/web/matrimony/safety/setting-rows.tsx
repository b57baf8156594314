import type { ReactNode } from 'react';
import { useSession } from '../../core/accounts/session.ts';
import { Setting } from '../../core/accounts/setting.tsx';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { ReportByNumberButton } from './report-dialog.tsx';

export function Rows(): ReactNode {
  const hasProfile = useSession()?.profiles.some(({ stage }) => stage !== 'deleted');
  return (
    <>
      {hasProfile && (
        <Setting lead={t('safety.block.lead')}>
          <ButtonLink look="secondary" to="/settings/blocked">
            {t('safety.block.title')}
          </ButtonLink>
        </Setting>
      )}
      <Setting lead={t('safety.report.byNumberLead')}>
        <ReportByNumberButton />
      </Setting>
    </>
  );
}
