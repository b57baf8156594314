import type { SettingField, SettingGroup } from '../../core/association/setting-fields.tsx';
import { t } from '../../platform/translate.ts';

function feeField(): SettingField {
  return { name: 'feePaise', kind: 'number', hint: t('fee.settingHint') };
}

export function infoGroups(): SettingGroup[] {
  return [{ id: 'payment', fields: [feeField(), { name: 'feeFemalePaise', kind: 'number' }] }];
}

export function setupGroups(): SettingGroup[] {
  return [{ id: 'payment', title: t('fee.setupTitle'), fields: [feeField()] }];
}
