import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';
import { Standings } from './standing.tsx';

export function Section(): ReactNode {
  const items = useApi('GET /api/family/dues').data?.items;
  return (
    <Standings items={items}>
      {items?.some(({ status, isClaimed }) => status === 'owing' && !isClaimed) && (
        <ButtonLink look="text" to="/pay">
          {t('dues.pay')}
        </ButtonLink>
      )}
    </Standings>
  );
}
