import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

export const order = 10;

export function Link(): ReactNode {
  return (
    <ButtonLink look="secondary" to="/admin/manage/statement">
      {t('statements.open')}
    </ButtonLink>
  );
}
