import { type ReactNode, useState } from 'react';
import { useApi } from '../../platform/queries.ts';
import { t } from '../../platform/translate.ts';
import { ActionButton } from '../../platform/ui/action-button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Section } from '../../platform/ui/page.tsx';
import { type TopicChoice, TopicTicks } from '../broadcasts/topic-ticks.tsx';
import { findObstacle, type Obstacle, turnOff, turnOn } from './device.ts';

function WhileOff(): ReactNode {
  const [failure, setFailure] = useState<Obstacle>();
  const lasting = findObstacle();
  const obstacle = lasting ?? failure;
  return (
    <>
      <p className="text-soft">{t('push.lead')}</p>
      {obstacle && (
        <p role="status" className="rounded-control bg-wait-wash p-3">
          {t(`push.obstacles.${obstacle}`)}
        </p>
      )}
      {!lasting && (
        <>
          <ActionButton className="sm:self-start" run={() => turnOn().then(setFailure)}>
            {t('push.turnOn')}
          </ActionButton>
          <p className="text-small text-soft">{t('push.staysLoggedIn')}</p>
        </>
      )}
    </>
  );
}

function WhileOn({ choices }: { choices: TopicChoice[] }): ReactNode {
  return (
    <>
      <p className="text-soft">{t('push.isOn')}</p>
      {choices.length > 0 && <TopicTicks label={t('push.title')} channel="push" choices={choices} />}
      <ActionButton look="secondary" className="self-start" run={turnOff}>
        {t('push.turnOff')}
      </ActionButton>
    </>
  );
}

export function Push({ choices }: { choices: TopicChoice[] }): ReactNode {
  return (
    <Section title={t('push.title')}>
      <Loaded query={useApi('GET /api/push/subscription')}>
        {({ isOn }) =>
          // The permission can be taken back in the browser, and the server is not told.
          isOn && !findObstacle() && Notification.permission === 'granted' ? (
            <WhileOn choices={choices} />
          ) : (
            <WhileOff />
          )
        }
      </Loaded>
    </Section>
  );
}
