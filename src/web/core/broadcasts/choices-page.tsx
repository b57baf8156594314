import type { ComponentType, ReactNode } from 'react';
import type { AdditionsTo } from '../../platform/feature.ts';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { Added } from '../../platform/ui/added.tsx';
import { linkTo } from '../../platform/ui/button.tsx';
import { Empty, Loaded } from '../../platform/ui/loaded.tsx';
import { Page, Section } from '../../platform/ui/page.tsx';
import { useAccount } from '../accounts/session.ts';
import { useAssociation } from '../association/association.ts';
import { type TopicChoice, TopicTicks } from './topic-ticks.tsx';

declare module '../../platform/feature.ts' {
  interface Slots {
    '/settings/news': { Push?: ComponentType<{ choices: TopicChoice[] }> };
  }
}

function ByMail({ choices }: { choices: TopicChoice[] }): ReactNode {
  const { email } = useAccount();
  return (
    <Section title={t('broadcasts.byMail')}>
      <p className="text-soft">
        {email
          ? t('broadcasts.sentTo', { email })
          : t.rich('broadcasts.noEmail', { add: linkTo('/settings/contact') })}
      </p>
      {email && <TopicTicks label={t('broadcasts.byMail')} channel="mail" choices={choices} />}
    </Section>
  );
}

export function ChoicesPage({ additions }: AdditionsTo<'/settings/news'>): ReactNode {
  const { hasPush } = useAssociation();
  return (
    <Page narrow back="/settings" title={t('broadcasts.title')}>
      <Loaded query={useApi('GET /api/broadcasts/choices')}>
        {({ mail, push }) => (
          <>
            {hasPush && <Added parts={additions.map(({ Push }) => Push)} choices={push} />}
            {mail.length > 0 ? (
              <ByMail choices={mail} />
            ) : (
              !hasPush && <Empty>{t('broadcasts.nothing')}</Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
