import type { ReactNode } from 'react';
import { useAccount } from '../../core/accounts/session.ts';
import { t } from '../../platform/translate.ts';
import { Note } from '../../platform/ui/status.tsx';

export function SwitchedOffNote(): ReactNode {
  return !useAccount().hasAnnouncements && <Note tone="wait">{t('announcements.switchedOff')}</Note>;
}
