import type { SettingGroup } from '../../core/association/setting-fields.tsx';
import { t } from '../../platform/translate.ts';

export function setupGroups(): SettingGroup[] {
  return [
    { id: 'community', fields: [{ name: 'hasEvents', kind: 'switch', hint: t('events.settingHint') }] },
  ];
}

export const infoGroups = setupGroups;

export const order = 16;
