import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

export function MainLink(): ReactNode {
  return (
    <ButtonLink look="secondary" className="sm:self-start" to="/admin/manage/statement">
      {t('statements.open')}
    </ButtonLink>
  );
}
