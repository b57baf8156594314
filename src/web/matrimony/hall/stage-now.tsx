import { type ReactNode, useState } from 'react';
import type { Hall } from '../../../shared/matrimony/hall/contract.ts';
import { t } from '../../platform/translate.ts';
import { HomeSection } from '../../platform/ui/home-section.tsx';
import { Rows } from '../../platform/ui/rows.tsx';
import { NumberCard, useHasWaited } from './number-card.tsx';
import { NumberRow } from './number-row.tsx';

/** Each phone fetches the next photo at a moment of its own, so that at an advance the hall asks for nothing else. */
function FetchAhead({ photo }: { photo: string }): ReactNode {
  const [delay] = useState(() => 1500 + Math.random() * 6000);
  return useHasWaited(delay) && <img src={photo} alt="" hidden />;
}

export function OnStage({ onStage, next }: Hall): ReactNode {
  const photo = next?.profile?.photo;
  return (
    <>
      {onStage ? (
        <NumberCard {...onStage} heading={t('hall.onStage')} isOnStage />
      ) : (
        <p className="card text-center text-soft">{t('hall.stageEmpty')}</p>
      )}
      {photo && <FetchAhead key={photo} photo={photo} />}
    </>
  );
}

export function NextAndRecent({ meetId, next, recent }: Hall & { meetId: string }): ReactNode {
  const lists = [
    [t('hall.next'), next ? [next] : []],
    [t('hall.recent'), recent],
  ] as const;
  return lists.map(
    ([title, list]) =>
      list.length > 0 && (
        <HomeSection key={title} title={title}>
          <Rows>
            {list.map((one) => (
              <NumberRow key={one.serial} meetId={meetId} {...one} />
            ))}
          </Rows>
        </HomeSection>
      ),
  );
}
