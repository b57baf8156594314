import { t } from '../../platform/translate.ts';
import type { SettingGroup } from '../association/setting-fields.tsx';

export function infoGroups(): SettingGroup[] {
  return [
    {
      id: 'push',
      title: t('push.settings.title'),
      summary: t('push.settings.summary'),
      fields: [{ name: 'hasPush', kind: 'switch', hint: t('push.settings.hint') }],
    },
  ];
}

export const order = 90;
