import type { ReactNode } from 'react';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { StageView } from '../../../shared/matrimony/stage/contract.ts';
import { t } from '../../platform/translate.ts';
import { Rangoli, Toran } from '../../platform/ui/ornaments.tsx';

function whyEmpty({ done, waiting }: StageView): string {
  if (done.length === 0) return t('stage.notBegun');
  return t(waiting.length === 0 ? 'stage.allCalled' : 'stage.nobody');
}

/** Its height is steady, so that the buttons stay under the operator's thumb. */
export function OnStageCard({ stage, children }: { stage: StageView; children: ReactNode }): ReactNode {
  const { onStage } = stage;
  return (
    <section
      aria-label={t('stage.onStage')}
      className="overflow-hidden rounded-card border border-line bg-paper"
    >
      <Toran />
      <div role="status" className="flex min-h-40 flex-col items-center justify-center px-4 text-center">
        {onStage ? (
          <>
            <p className="font-semibold font-serif text-[56px] text-action leading-none">
              {serialText(onStage.serial)}
            </p>
            <p className="mt-1 font-semibold font-serif text-xl">{onStage.name}</p>
            <p className="text-soft">{onStage.town}</p>
          </>
        ) : (
          <>
            <Rangoli className="size-14" />
            <p className="mt-2 font-semibold font-serif text-xl">{whyEmpty(stage)}</p>
          </>
        )}
      </div>
      <div className="flex flex-col gap-2 p-4 pt-1">{children}</div>
    </section>
  );
}
