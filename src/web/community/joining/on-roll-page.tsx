import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { ButtonLink } from '../../platform/ui/button.tsx';

export function WayToInvite(): ReactNode {
  return <ButtonLink to="/admin/manage/joining">{t('joining.title')}</ButtonLink>;
}

export const permission = 'register.manage';
