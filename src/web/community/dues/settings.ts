import type { SettingField, SettingGroup } from '../../core/association/setting-fields.tsx';
import { t } from '../../platform/translate.ts';

function switchWith(...more: SettingField[]): SettingGroup[] {
  return [
    {
      id: 'community',
      fields: [{ name: 'hasDues', kind: 'switch', hint: t('dues.settings.hint') }, ...more],
    },
  ];
}

export function infoGroups(): SettingGroup[] {
  return switchWith({ name: 'owesArrears', kind: 'switch', hint: t('dues.settings.arrearsHint') });
}

export function setupGroups(): SettingGroup[] {
  return switchWith();
}

export const order = 8;
