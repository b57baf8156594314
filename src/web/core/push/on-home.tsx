import { type ReactNode, useState } from 'react';
import { useApi } from '../../platform/queries.ts';
import { readStorage, writeStorage } from '../../platform/storage.ts';
import { t } from '../../platform/translate.ts';
import { Button, ButtonLink } from '../../platform/ui/button.tsx';
import { useAssociation } from '../association/association.ts';
import { findObstacle } from './device.ts';

/** A log-out forgets it, together with the subscription. */
const ANSWERED = 'pushOffered';

function Offer({ onAnswer }: { onAnswer(): void }): ReactNode {
  if (useApi('GET /api/push/subscription').data?.isOn !== false) return null;
  return (
    <section aria-label={t('push.title')} className="card stack gap-2">
      <p>{t('push.offer.text')}</p>
      <div className="actions">
        <ButtonLink look="secondary" to="/settings/news" onClick={onAnswer}>
          {t('push.offer.yes')}
        </ButtonLink>
        <Button look="plain" onClick={onAnswer}>
          {t('push.offer.no')}
        </Button>
      </div>
    </section>
  );
}

export function BelowNotices(): ReactNode {
  const [isAnswered, setAnswered] = useState(readStorage(ANSWERED) !== undefined);
  const isPossible = [undefined, 'needsHomeScreen'].includes(findObstacle());
  function answer(): void {
    writeStorage(ANSWERED, 'true');
    setAnswered(true);
  }
  return useAssociation().hasPush && isPossible && !isAnswered && <Offer onAnswer={answer} />;
}
