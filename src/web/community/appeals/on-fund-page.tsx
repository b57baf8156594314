import type { ReactNode } from 'react';
import type { FundView } from '../../../shared/community/donations/contract.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { ShareAppeal } from './share.tsx';

export function Share({ fund: { id, isClosed } }: { fund: FundView }): ReactNode {
  const appeal = useApi('GET /api/appeals/{id}', { params: { id } }).data;
  return (
    <div className="actions">
      {appeal && !isClosed && <ShareAppeal {...appeal} />}
      <ButtonLink look="text" to={`/appeal?fund=${id}`}>
        {t('appeals.open')}
      </ButtonLink>
    </div>
  );
}
