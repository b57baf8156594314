import type { SettingGroup } from '../../core/association/setting-fields.tsx';
import { t } from '../../platform/translate.ts';

export function infoGroups(): SettingGroup[] {
  const hint = t('announcements.settingHint');
  return [{ id: 'community', fields: [{ name: 'hasAnnouncements', kind: 'switch', hint }] }];
}

export const setupGroups = infoGroups;
export const order = 6;
