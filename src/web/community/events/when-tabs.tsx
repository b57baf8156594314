import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '../../platform/translate.ts';
import { Tabs } from '../../platform/ui/tabs.tsx';

export function useWhen(): 'coming' | 'past' {
  return useSearchParams()[0].get('when') === 'past' ? 'past' : 'coming';
}

export function WhenTabs(): ReactNode {
  const current = useWhen();
  const tabs = (['coming', 'past'] as const).map((when) => ({
    to: `?when=${when}` as const,
    label: t(`events.when.${when}`),
    isCurrent: when === current,
  }));
  return <Tabs label={t('events.heading')} tabs={tabs} />;
}
