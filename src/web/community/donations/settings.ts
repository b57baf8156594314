import type { SettingGroup } from '../../core/association/setting-fields.tsx';
import { t } from '../../platform/translate.ts';

export function setupGroups(): SettingGroup[] {
  return [
    {
      id: 'community',
      fields: [{ name: 'hasDonations', kind: 'switch', hint: t('donations.settings.hint') }],
    },
  ];
}

export function infoGroups(): SettingGroup[] {
  return [
    ...setupGroups(),
    {
      id: 'taxWording',
      title: t('donations.settings.tax'),
      summary: t('donations.settings.taxSummary'),
      fields: [
        { name: 'hasTaxWording', kind: 'switch', hint: t('donations.settings.taxHint') },
        { name: 'taxRegistration', kind: 'noAutocorrect' },
        { name: 'taxValidFrom', kind: 'date' },
        { name: 'taxValidTo', kind: 'date' },
      ],
    },
  ];
}

export const order = 25;
