import type { SettingField, SettingGroup } from '../../core/association/setting-fields.tsx';
import { t } from '../../platform/translate.ts';

function ageFields(): SettingField[] {
  return [
    { name: 'minimumAgeMale', kind: 'number', hint: t('profiles.settings.ageHint') },
    { name: 'minimumAgeFemale', kind: 'number' },
  ];
}

export function infoGroups(): SettingGroup[] {
  return [{ id: 'rules', fields: ageFields() }];
}

export function setupGroups(): SettingGroup[] {
  return [{ id: 'ages', title: t('profiles.settings.setupTitle'), fields: ageFields() }];
}
