import { t } from '../../platform/translate.ts';
import type { SettingGroup } from '../association/setting-fields.tsx';

export function infoGroups(): SettingGroup[] {
  return [
    {
      id: 'receipts',
      title: t('payments.settings.title'),
      summary: t('payments.settings.summary'),
      fields: [{ name: 'registrationNumber' }, { name: 'pan', hint: t('payments.settings.hint') }],
    },
  ];
}

export const order = 20;
