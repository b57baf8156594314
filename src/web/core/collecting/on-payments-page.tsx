import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

export const order = 15;

export function Link(): ReactNode {
  return (
    <ButtonLink look="secondary" to="/admin/manage/door">
      {t('overview.tiles.door.title')}
    </ButtonLink>
  );
}
